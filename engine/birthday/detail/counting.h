#pragma once

#include "engine/birthday/question.h"
#include "engine/common/work.h"

namespace napkin::birthday::detail {

/// The ways to give birthdays to `people` with fewer than `share` on every day.
/// Needs 2 <= share <= people.
Count countUncrowded(unsigned share, unsigned people, const Count& days, const Work& work);

} // namespace napkin::birthday::detail
