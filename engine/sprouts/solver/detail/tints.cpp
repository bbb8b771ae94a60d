#include "engine/sprouts/solver/detail/tints.h"

namespace napkin::sprouts::detail {

void Tints::paint(const Sketch& sketch, std::span<const Index> land) {
    for (const Index region : land) {
        regions_[region] = 0;
        for (const Sketch::Boundary& boundary : sketch.boundariesOf(sketch.region(region))) {
            prime(sketch, boundary);
        }
    }
    // Each round sees one region further. Small lands have few ties, and are most of the work.
    const std::size_t rounds =
        land.size() < 7 ? std::min<std::size_t>(land.size() - 1, 1) : land.size() / 2;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (const Index region : land) {
            survey(sketch, region);
        }
        for (const Index region : land) {
            const auto boundaries = sketch.boundariesOf(sketch.region(region));
            for (Index at = boundaries.front().begin; at < boundaries.back().end; ++at) {
                if (sketch.isShared(at)) {
                    corners_[at] = scramble(views_[sketch.corner(at).partner] +
                                            regions_[sketch.farRegion(at)]);
                }
            }
        }
    }
}

void Tints::prime(const Sketch& sketch, const Sketch::Boundary& boundary) {
    constexpr Tint twistStep = 0x9e3779b97f4a7c15U;
    const Index size = boundary.size();
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        const auto [symbol, home, partner] = sketch.corner(at);
        if (symbol < firstName || sketch.isShared(at)) {
            corners_[at] = scramble(std::min(symbol, firstName));
            twists_[at] = 0;
        } else {
            const Index ahead = partner > at ? partner - at : partner + size - at;
            corners_[at] = scramble(firstName + std::min(ahead, size - ahead));
            twists_[at] = (Tint{2} * ahead - size) * twistStep;
        }
    }
}

void Tints::survey(const Sketch& sketch, Index region) {
    Tint whole = sketch.region(region).untouched;
    for (const Sketch::Boundary& boundary : sketch.boundariesOf(sketch.region(region))) {
        Tint ring = 0;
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

} // namespace napkin::sprouts::detail
