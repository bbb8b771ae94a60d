#pragma once

#include "engine/sprouts/solver/detail/sketch.h"

namespace napkin::sprouts::detail {

using Tint = std::uint64_t;

constexpr Tint scramble(Tint tint) {
    tint = (tint ^ (tint >> 29U)) * 0xbf58476d1ce4e5b9U;
    return tint ^ (tint >> 32U);
}

/// Hashes of the surroundings of each corner and region that do not depend on how the land is
/// spelled. They only choose among spellings, so a collision cannot make a wrong one.
/// The book is written in the spellings that they choose.
class Tints {
public:
    /// `land` lists the regions of one land of the sketch.
    void paint(const Sketch& sketch, std::span<const Index> land);

    Tint ofRegion(Index region) const { return regions_[region]; }
    Tint ofCorner(Index corner, bool mirrored) const {
        return mirrored ? corners_[corner] - twists_[corner] : corners_[corner] + twists_[corner];
    }

private:
    void prime(const Sketch& sketch, const Sketch::Boundary& boundary);
    void survey(const Sketch& sketch, Index region);

    std::array<Tint, mostCorners> corners_;
    /// Tells the way ahead to a spot's other corner from the way back.
    std::array<Tint, mostCorners> twists_;
    /// A corner as it looks from the region on its spot's other side.
    std::array<Tint, mostCorners> views_;
    std::array<Tint, mostCorners> regions_;
};

} // namespace napkin::sprouts::detail
