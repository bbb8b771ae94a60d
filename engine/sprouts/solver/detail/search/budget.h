#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace napkin::sprouts::solver_detail {

/// How much may still be searched; by default there is no limit. A step is about the work of
/// making one move, so a budget of steps alone is spent the same way on every run.
struct Budget {
    using Clock = std::chrono::steady_clock;

    std::optional<std::int64_t> steps{};
    std::optional<Clock::time_point> deadline{};
    /// If set, spends the budget at once whenever it returns true.
    std::function<bool()> endsEarly{};

    static Budget lasting(Clock::duration time) { return {.deadline = Clock::now() + time}; }

    bool isUnlimited() const { return !steps && !deadline; }
    bool isSpent() const {
        return (steps && *steps <= 0) || (deadline && Clock::now() >= *deadline) ||
               (endsEarly && endsEarly());
    }

    /// Splits off one of so many equal shares of what is left.
    Budget takeOneIn(std::size_t shares) {
        const auto divisor = static_cast<std::int64_t>(shares);
        Budget share = *this;
        if (steps) {
            share.steps = *steps / divisor;
            spend(*share.steps);
        }
        if (deadline) {
            share.deadline = Clock::now() + (*deadline - Clock::now()) / divisor;
        }
        return share;
    }

    void spend(std::int64_t count) {
        if (steps) {
            *steps -= count;
        }
    }
};

} // namespace napkin::sprouts::solver_detail
