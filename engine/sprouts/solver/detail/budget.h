#pragma once

#include <chrono>
#include <cstdint>
#include <limits>

namespace napkin::sprouts::detail {

/// How much may still be searched. A step is about the work of making one move, so a budget of
/// steps alone is spent the same way on every machine.
struct Budget {
    using Clock = std::chrono::steady_clock;

    std::int64_t steps = std::numeric_limits<std::int64_t>::max();
    Clock::time_point deadline = Clock::time_point::max();

    static Budget lasting(Clock::duration time) { return {.deadline = Clock::now() + time}; }

    bool isSpent() const { return steps <= 0 || Clock::now() >= deadline; }
};

} // namespace napkin::sprouts::detail
