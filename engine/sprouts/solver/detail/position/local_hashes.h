#pragma once

#include "engine/sprouts/solver/detail/position/position.h"

namespace napkin::sprouts::solver_detail {

using Hash = std::uint64_t;

constexpr Hash scramble(Hash hash) {
    hash = (hash ^ (hash >> 29U)) * 0xbf58476d1ce4e5b9U;
    return hash ^ (hash >> 32U);
}

/// Hashes of the surroundings of each corner and region that do not depend on how the land is
/// written. They only choose among keys, so a collision cannot make a wrong one.
class LocalHashes {
public:
    /// `land` lists the regions of one land of the position.
    void compute(const Position& position, std::span<const Index> land);

    Hash ofRegion(Index region) const { return regions_[region]; }
    Hash ofCorner(Index corner, bool mirrored) const {
        return mirrored ? corners_[corner] - twists_[corner] : corners_[corner] + twists_[corner];
    }

private:
    void hashCorners(const Position& position, const Position::Boundary& boundary);
    void hashRegion(const Position& position, Index region);

    std::array<Hash, mostCorners> corners_;
    /// Added in one direction of walking and subtracted in the other, for a spot that is met twice.
    std::array<Hash, mostCorners> twists_;
    /// The hash that a corner contributes to its spot's corner in the other region.
    std::array<Hash, mostCorners> views_;
    std::array<Hash, mostCorners> regions_;
};

} // namespace napkin::sprouts::solver_detail
