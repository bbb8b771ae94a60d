#pragma once

#include "engine/sprouts/solver/detail/sketch.h"

namespace napkin::sprouts::detail {

/// What makes a land hard to solve.
struct Bulk {
    float lives = 0;
    /// About how many moves it has.
    float moves = 0;
};

Bulk bulkOf(Key land);

} // namespace napkin::sprouts::detail
