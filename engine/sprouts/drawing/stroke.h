#pragma once

#include "engine/common/error.h"
#include "engine/sprouts/drawing/ports.h"
#include "engine/sprouts/drawing/sheet.h"

#include <optional>

namespace napkin::sprouts {

/// What a freehand stroke amounts to so far.
struct Stroke {
    /// The ink to show: snapped at its ends, and without the hand's tremor.
    Polyline points;
    /// Why the stroke is no move, and the index of the first point to show as wrong.
    std::optional<Error> fault{};
    std::size_t faultAt = 0;
    /// Present when the stroke ends on a spot and is legal.
    std::optional<Line> line{};
};

Spot nearestSpot(const Drawing& drawing, Point point);

/// The port nearest to `point`, if that is within `snapRadius` and no dead spot is nearer.
std::optional<Port> portNear(const Sheet& sheet, Point point, double snapRadius);

/// Reads the pointer's samples, the first of which is near `start`. Once the pen is `lifted`,
/// the result has either a line or a fault.
Stroke readStroke(const Sheet& sheet, const Port& start, const Polyline& samples, double snapRadius,
                  bool lifted);

} // namespace napkin::sprouts
