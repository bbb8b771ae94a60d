#pragma once

#include "engine/sprouts/drawing/drawing.h"

namespace napkin::sprouts {

/// A place that a line's end snaps to: a live spot, or the tip of a cross's free arm.
struct Port {
    Spot spot = 0;
    Point tip;
    /// The ends that a line here may have, with their regions: one for an arm, and one for each
    /// of a spot's corners.
    std::vector<std::pair<std::size_t, End>> ends;

    bool operator==(const Port&) const = default;
};

/// Free arms are not stored in a drawing: they share out the angles between its lines.
std::vector<Port> portsOf(const Board& board, const Drawing& drawing);

/// One move for each pair of corners by which the ports can be joined, with nothing on its left.
std::vector<Move> movesBetween(const Board& board, const Port& from, const Port& to);

/// The tips of the ports that a line from `start` could reach.
std::vector<Point> reachableFrom(const Port& start, const Board& board, const Drawing& drawing);

} // namespace napkin::sprouts
