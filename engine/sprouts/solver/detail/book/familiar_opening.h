#pragma once

#include "engine/sprouts/solver/detail/search/prover.h"

namespace napkin::sprouts::solver_detail {

/// What is left by a first move like one that is known to win with six spots fewer. Of several, the
/// most even split, since the halves soon part and are then valued singly. Misère play gains
/// nothing by that, and takes the one with the fewest replies.
std::optional<Sum> familiarOpening(Prover& prover, std::size_t spots, const TaskControl& task);

} // namespace napkin::sprouts::solver_detail
