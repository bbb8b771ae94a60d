#include "engine/sprouts/solver/detail/position/symmetries.h"

#include <optional>

namespace napkin::sprouts::solver_detail {
namespace {

using Shape = std::vector<Index>;

void describe(const Position& position, const Position::Boundary& boundary, Shape& shape) {
    shape.push_back(boundary.size());
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        const auto [symbol, home, region, partner] = position.corner(at);
        const Index offset = partner - position.boundary(position.farBoundary(at)).begin;
        shape.push_back(
            symbol < firstName ? symbol : firstName + 2 * offset + (position.isShared(at) ? 1 : 0));
    }
}

/// Describes a boundary together with the regions behind it, unless those lead further.
std::optional<Shape> selfContainedShape(const Position& position, Index index) {
    const Position::Boundary& boundary = position.boundary(index);
    Shape shape;
    describe(position, boundary, shape);
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        if (!position.isShared(at)) {
            continue;
        }
        const Position::Boundary& behind = position.boundary(position.farBoundary(at));
        for (Index far = behind.begin; far < behind.end; ++far) {
            if (position.isShared(far) && position.farBoundary(far) != index) {
                return std::nullopt;
            }
        }
        if (position.region(behind.region).size() > 1) {
            return std::nullopt;
        }
        shape.push_back(position.region(behind.region).untouched);
        describe(position, behind, shape);
    }
    return shape;
}

bool isSymmetry(const Position& position, const BoundaryTurn& turn) {
    for (Index at = turn.boundary.begin; at < turn.boundary.end; ++at) {
        const Position::Corner& here = position.corner(at);
        const Position::Corner& there = position.corner(turn(at));
        if (here.symbol < firstName || there.symbol < firstName) {
            if (here.symbol != there.symbol) {
                return false;
            }
        } else if (!position.isShared(at)) {
            if (turn(here.partner) != there.partner) {
                return false;
            }
        } else if (const Index beyond = position.farBoundary(at);
                   turn(at) != at &&
                   (beyond != position.farBoundary(turn(at)) || !isOrderless(position, beyond))) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isOrderless(const Position& position, Index boundary) {
    const Position::Boundary& corners = position.boundary(boundary);
    return corners.size() == 2 ||
           (corners.size() == 3 && position.region(corners.region).size() == 1);
}

bool areTwins(const Position& position, Index one, Index other) {
    if (position.boundary(one).size() != position.boundary(other).size()) {
        return false;
    }
    const std::optional<Shape> shape = selfContainedShape(position, one);
    return shape && shape == selfContainedShape(position, other);
}

void listSymmetries(const Position& position, Index region, std::vector<BoundaryTurn>& symmetries) {
    symmetries.clear();
    bool canMirror = true;
    for (const Position::Boundary& boundary : position.boundariesOf(position.region(region))) {
        bool hasMirror = false;
        for (Index steps = 0; steps < boundary.size(); ++steps) {
            if (const BoundaryTurn turn{boundary, steps, false};
                steps > 0 && isSymmetry(position, turn)) {
                symmetries.push_back(turn);
            }
            if (const BoundaryTurn turn{boundary, steps, true};
                canMirror && isSymmetry(position, turn)) {
                symmetries.push_back(turn);
                hasMirror = true;
            }
        }
        canMirror = hasMirror;
    }
    if (!canMirror) {
        std::erase_if(symmetries, [](const BoundaryTurn& turn) { return turn.mirrors; });
    }
}

} // namespace napkin::sprouts::solver_detail
