#pragma once

#include "engine/sprouts/solver/detail/sketch.h"

#include <bitset>

namespace napkin::sprouts::detail {

/// Stands for the corner of an untouched spot, which a sketch does not list.
inline constexpr Index untouchedSpot = mostCorners;

/// A move on a sketch, between two corners of a region.
struct Cut {
    Index region = 0;
    Index from = untouchedSpot;
    Index to = untouchedSpot;
    /// Whether both ends lie on one boundary. On the left is then the walk from `to` to `from`.
    bool splits = false;
    Index untouchedOnLeft = 0;
    std::bitset<mostCorners> boundariesOnLeft{};
};

/// `before` must leave the last three names unused.
void applyCut(const Sketch& before, const Cut& cut, Sketch& after);

} // namespace napkin::sprouts::detail
