#pragma once

#include "engine/sprouts/solver/detail/position/sum.h"

namespace napkin::sprouts::solver_detail {

/// A guess at a part's value, and at the work of proving it. It orders the search, and no proof
/// rests on it.
struct Forecast {
    /// The last stands for all larger values too. In misère play, 2 stands for having none.
    static constexpr Heap valueCount = 8;
    static constexpr std::uint8_t certainty = 255;

    /// For each value, from 1 to `certainty`.
    std::array<std::uint8_t, valueCount> chances{1, 1, 1, 1, 1, 1, 1, 1};
    float cost = 1;
};

} // namespace napkin::sprouts::solver_detail
