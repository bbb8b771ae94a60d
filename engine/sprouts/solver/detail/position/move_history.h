#pragma once

#include "engine/sprouts/solver/detail/position/land_move.h"

#include <vector>

namespace napkin::sprouts::solver_detail {

/// How often each kind of move has lately been the one that was sought, which is mostly the
/// answer to an opponent's move. Like positions have like answers.
class MoveHistory {
public:
    using Kind = std::uint16_t;

    static Kind kindOf(const Position& position, const LandMove& move);

    std::uint16_t successOf(Kind kind) const { return successes_[kind]; }
    void record(Kind kind, bool succeeded);

private:
    static constexpr std::size_t kindCount = 1 << 14;

    /// Running means, in 65,536ths.
    std::vector<std::uint16_t> successes_ = std::vector<std::uint16_t>(kindCount, 6'000);
};

} // namespace napkin::sprouts::solver_detail
