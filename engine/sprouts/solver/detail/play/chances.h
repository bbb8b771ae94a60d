#pragma once

#include "engine/sprouts/solver/detail/play/analyst.h"

namespace napkin::sprouts::solver_detail {

/// For each position, given as lands, the chance that the player to move loses: from 0.01 to 0.99,
/// whether or not it is proven. `shareLost` is the share among positions of their kind. The budget
/// goes evenly to the positions, or to smaller models of those that are crowded.
std::vector<double> chancesOfLoss(Analyst& analyst, std::span<const Sum> positions,
                                  double shareLost, Budget& budget, FairLock& lock,
                                  const TaskControl& task);

} // namespace napkin::sprouts::solver_detail
