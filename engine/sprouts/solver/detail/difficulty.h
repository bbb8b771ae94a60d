#pragma once

#include "engine/sprouts/solver/detail/sketch.h"

namespace napkin::sprouts::detail {

/// About how many moves the land has, which foretells the work of solving it better than its lives.
float estimatedMoves(Key land);

} // namespace napkin::sprouts::detail
