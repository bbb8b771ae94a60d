#pragma once

#include "engine/birthday/curves.h"

namespace napkin::birthday::detail {

/// The chance for every number of people from `share` to `people`, to about 14 digits.
std::vector<CurvePoint> climbCurve(int share, int people, const Count& days, const Work& work);

} // namespace napkin::birthday::detail
