#pragma once

#include "engine/sprouts/solver/detail/play/analyst.h"

// Estimates, from 0.01 to 0.99 even where there is a proof. The budget goes to searching the
// positions, or smaller models of those that are crowded.
namespace napkin::sprouts::solver_detail {

/// For each position of a game, given as lands, the chance that the player to move loses.
std::vector<double> chancesOfLoss(Analyst& analyst, std::span<const Sum> positions, Budget& budget,
                                  FairLock& lock, const TaskControl& task);

struct RankedMove {
    /// In the list.
    std::size_t index;
    double chanceToWin;
};

/// The open moves that are likeliest to win, the best first. The budget may prove some of them.
std::vector<RankedMove> likeliestWins(Analyst& analyst, const MoveList& list, std::size_t most,
                                      Budget& budget, FairLock& lock, const TaskControl& task);

} // namespace napkin::sprouts::solver_detail
