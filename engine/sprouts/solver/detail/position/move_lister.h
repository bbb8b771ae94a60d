#pragma once

#include "engine/sprouts/solver/detail/position/land_move.h"

#include <functional>

namespace napkin::sprouts::solver_detail {

/// Visits the moves of a position while `visit` returns true, and tells whether it always did.
/// Of interchangeable boundaries, only the number on each side of a line varies, and of
/// most moves that a symmetry maps to each other, only one comes.
bool forEachMove(const Position& position, const std::function<bool(const LandMove&)>& visit);

} // namespace napkin::sprouts::solver_detail
