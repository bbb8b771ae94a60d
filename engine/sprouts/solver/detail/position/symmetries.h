#pragma once

#include "engine/sprouts/solver/detail/position/position.h"

#include <vector>

namespace napkin::sprouts::solver_detail {

/// Whether every order of the boundary's corners is the same position.
bool isOrderless(const Position& position, Index boundary);

/// Whether two boundaries of a region can trade places.
bool areTwins(const Position& position, Index one, Index other);

/// Turns one boundary, and perhaps mirrors it.
struct BoundaryTurn {
    Position::Boundary boundary;
    Index steps;
    bool mirrors;

    bool moves(Index corner) const { return corner >= boundary.begin && corner < boundary.end; }

    /// Where the corner goes.
    Index operator()(Index corner) const {
        const Index turned =
            steps + (mirrors ? boundary.end - 1 - corner : corner - boundary.begin);
        return boundary.begin + (turned < boundary.size() ? turned : turned - boundary.size());
    }
};

/// Lists turns of the region's boundaries that leave the position as it is. A turn that mirrors
/// is listed only if all the others can be mirrored with it. Some that reach far are missed.
void listSymmetries(const Position& position, Index region, std::vector<BoundaryTurn>& symmetries);

} // namespace napkin::sprouts::solver_detail
