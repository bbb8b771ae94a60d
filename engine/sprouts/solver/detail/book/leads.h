#pragma once

#include "engine/sprouts/rules/board.h"
#include "engine/sprouts/solver/detail/position/sum.h"

#include <vector>

namespace napkin::sprouts::solver_detail {

/// Lands to value before a start, in this order: winning replies that the search by itself takes
/// hours to settle on. Most starts have none. They order the work, and no proof rests on them.
std::vector<Sum> leadsFor(std::size_t spots, Variant variant);

} // namespace napkin::sprouts::solver_detail
