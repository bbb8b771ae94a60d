#pragma once

#include "engine/birthday/curves.h"

namespace napkin::birthday::detail {

/// The chance for every number of people from `share` to `people`, in plain doubles.
std::vector<CurvePoint> climbCurve(int share, int people, const Count& days, const Work& work);

} // namespace napkin::birthday::detail
