#pragma once

#include "engine/sprouts/solver/detail/cut.h"

#include <functional>

namespace napkin::sprouts::detail {

/// Visits the moves of a position while `visit` returns true, and tells whether it always did.
/// Of boundaries that plainly play alike, it tries every count but not every choice.
bool forEachCut(const Sketch& sketch, const std::function<bool(const Cut&)>& visit);

} // namespace napkin::sprouts::detail
