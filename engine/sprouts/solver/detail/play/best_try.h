#pragma once

#include "engine/sprouts/solver/detail/play/analyst.h"

namespace napkin::sprouts::solver_detail {

/// What to play on a lost board, as indices into the list: the move that leaves the opponent the
/// most ways to go wrong, and then those within a fifth of it.
std::vector<std::size_t> trickiestMoves(Prover& prover, const MoveList& list, Budget& budget,
                                        const TaskControl& task);

} // namespace napkin::sprouts::solver_detail
