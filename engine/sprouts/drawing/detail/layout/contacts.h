#pragma once

#include "engine/sprouts/drawing/detail/layout/mesh.h"

namespace napkin::sprouts::drawing_detail {

/// Two things that each move by less than half the gap between them cannot meet.
inline constexpr double shareOfGap = 0.45;

/// A node near the segment from node `a` to node `b`.
struct Contact {
    std::size_t node;
    std::size_t a;
    std::size_t b;
    std::size_t edge;
    /// Their distance along the lines, or a huge number unless they share an edge or a spot.
    double arc;
    bool onOneEdge;
    /// The product of the lengths of line that the two represent, in reaches.
    double weight;
};

/// Every node and segment within `reach` of each other, segment by segment, unless neither can
/// move. Empty if there are millions, which would take too long to work through.
std::optional<std::vector<Contact>> contactsWithin(double reach, const Mesh& mesh);

/// For each node of the chain, the length of line before it.
std::vector<double> lengthsAlong(const Chain& chain, const Mesh& mesh);

} // namespace napkin::sprouts::drawing_detail
