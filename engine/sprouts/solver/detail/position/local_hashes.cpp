#include "engine/sprouts/solver/detail/position/local_hashes.h"

namespace napkin::sprouts::solver_detail {

void LocalHashes::compute(const Position& position, std::span<const Index> land) {
    for (const Index region : land) {
        regions_[region] = 0;
        for (const Position::Boundary& boundary : position.boundariesOf(position.region(region))) {
            hashCorners(position, boundary);
        }
    }
    // Each round sees one region further. Small lands have few ties, and are most of the work.
    const std::size_t rounds =
        land.size() < 7 ? std::min<std::size_t>(land.size() - 1, 1) : land.size() / 2;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (const Index region : land) {
            hashRegion(position, region);
        }
        for (const Index region : land) {
            const auto boundaries = position.boundariesOf(position.region(region));
            for (Index at = boundaries.front().begin; at < boundaries.back().end; ++at) {
                if (position.isShared(at)) {
                    corners_[at] = scramble(views_[position.corner(at).partner] +
                                            regions_[position.farRegion(at)]);
                }
            }
        }
    }
}

void LocalHashes::hashCorners(const Position& position, const Position::Boundary& boundary) {
    constexpr Hash twistStep = 0x9e3779b97f4a7c15U;
    const Index size = boundary.size();
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        const auto [symbol, home, region, partner] = position.corner(at);
        if (symbol < firstName || position.isShared(at)) {
            corners_[at] = scramble(std::min(symbol, firstName));
            twists_[at] = 0;
        } else {
            const Index ahead = partner > at ? partner - at : partner + size - at;
            corners_[at] = scramble(firstName + std::min(ahead, size - ahead));
            twists_[at] = (Hash{2} * ahead - size) * twistStep;
        }
    }
}

void LocalHashes::hashRegion(const Position& position, Index region) {
    Hash whole = position.region(region).untouched;
    for (const Position::Boundary& boundary : position.boundariesOf(position.region(region))) {
        Hash ring = 0;
        for (Index at = boundary.begin; at < boundary.end; ++at) {
            ring += corners_[at];
        }
        ring = scramble(ring);
        whole += ring;
        for (Index at = boundary.begin; at < boundary.end; ++at) {
            const Index before = at == boundary.begin ? boundary.end - 1 : at - 1;
            const Index after = at + 1 == boundary.end ? boundary.begin : at + 1;
            views_[at] = ring + corners_[before] + corners_[after];
        }
    }
    regions_[region] = scramble(whole);
}

} // namespace napkin::sprouts::solver_detail
