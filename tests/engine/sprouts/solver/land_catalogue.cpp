#include "tests/engine/sprouts/solver/land_catalogue.h"

#include <algorithm>
#include <limits>

namespace napkin::test {
namespace {

std::uint64_t mixed(std::uint64_t number) {
    number = (number + 1) * 0xff51afd7ed558ccdU;
    return (number ^ (number >> 31U)) * (number | 1U);
}

/// The same for isomorphic lands. Each round colours a spot by its neighbours and its regions.
std::uint64_t invariantOf(const PlainPosition& land) {
    std::vector<std::uint64_t> colours(land.lives.begin(), land.lives.end());
    std::uint64_t whole = 0;
    for (int round = 0; round < 4; ++round) {
        std::vector<std::uint64_t> next = colours;
        for (const PlainPosition::Region& region : land.regions) {
            auto ofRegion = static_cast<std::uint64_t>(region.untouched);
            for (const PlainPosition::Boundary& boundary : region.boundaries) {
                std::uint64_t ofBoundary = 0;
                for (std::size_t at = 0; at < boundary.size(); ++at) {
                    const std::size_t following = boundary[(at + 1) % boundary.size()];
                    const std::uint64_t ofStep =
                        mixed(mixed(colours[boundary[at]]) + mixed(colours[following]));
                    next[boundary[at]] += ofStep;
                    next[following] += ofStep;
                    ofBoundary += ofStep;
                }
                ofRegion += mixed(ofBoundary);
            }
            for (const PlainPosition::Boundary& boundary : region.boundaries) {
                for (const std::size_t spot : boundary) {
                    next[spot] += mixed(ofRegion);
                }
            }
            whole += mixed(ofRegion);
        }
        colours = std::move(next);
    }
    return whole;
}

/// Lays the regions and boundaries of one land on those of another, one by one, and backtracks.
class IsomorphismSearch {
public:
    IsomorphismSearch(const PlainPosition& one, PlainPosition other)
        : one_(one), other_(std::move(other)) {}

    bool succeeds() {
        return one_.regions.size() == other_.regions.size() &&
               matchRegions(0, std::vector(one_.lives.size(), unmatched));
    }

private:
    /// For each spot of `one_`, its spot in `other_`.
    using Images = std::vector<std::size_t>;
    static constexpr std::size_t unmatched = std::numeric_limits<std::size_t>::max();

    // Both functions bring each candidate in turn to the place that is to be matched next.
    bool matchRegions(std::size_t place, const Images& images) {
        if (place == one_.regions.size()) {
            return true;
        }
        const PlainPosition::Region& wanted = one_.regions[place];
        for (std::size_t candidate = place; candidate < other_.regions.size(); ++candidate) {
            std::swap(other_.regions[place], other_.regions[candidate]);
            const PlainPosition::Region& offered = other_.regions[place];
            if (wanted.untouched == offered.untouched &&
                wanted.boundaries.size() == offered.boundaries.size() &&
                (matchBoundaries(place, 0, false, images) ||
                 matchBoundaries(place, 0, true, images))) {
                return true;
            }
            std::swap(other_.regions[place], other_.regions[candidate]);
        }
        return false;
    }

    bool matchBoundaries(std::size_t region, std::size_t place, bool mirrored,
                         const Images& images) {
        std::vector<PlainPosition::Boundary>& offered = other_.regions[region].boundaries;
        if (place == offered.size()) {
            return matchRegions(region + 1, images);
        }
        const PlainPosition::Boundary& wanted = one_.regions[region].boundaries[place];
        for (std::size_t candidate = place; candidate < offered.size(); ++candidate) {
            std::swap(offered[place], offered[candidate]);
            for (std::size_t turn = 0;
                 wanted.size() == offered[place].size() && turn < wanted.size(); ++turn) {
                Images more = images;
                if (layOn(wanted, offered[place], turn, mirrored, more) &&
                    matchBoundaries(region, place + 1, mirrored, more)) {
                    return true;
                }
            }
            std::swap(offered[place], offered[candidate]);
        }
        return false;
    }

    bool layOn(const PlainPosition::Boundary& wanted, const PlainPosition::Boundary& offered,
               std::size_t turn, bool mirrored, Images& images) const {
        for (std::size_t at = 0; at < wanted.size(); ++at) {
            const std::size_t spot = wanted[at];
            const std::size_t image =
                offered[(turn + (mirrored ? wanted.size() - at : at)) % wanted.size()];
            if (images[spot] == unmatched && std::ranges::count(images, image) == 0 &&
                one_.lives[spot] == other_.lives[image]) {
                images[spot] = image;
            }
            if (images[spot] != image) {
                return false;
            }
        }
        return true;
    }

    const PlainPosition& one_;
    PlainPosition other_;
};

} // namespace

std::size_t LandCatalogue::numberOf(const PlainPosition& land) {
    const std::uint64_t invariant = invariantOf(land);
    for (auto [alike, end] = numbersByInvariant_.equal_range(invariant); alike != end; ++alike) {
        if (IsomorphismSearch(land, lands_[alike->second]).succeeds()) {
            return alike->second;
        }
    }
    lands_.push_back(land);
    lives_.push_back(land.allLives());
    return numbersByInvariant_.emplace(invariant, lands_.size() - 1)->second;
}

} // namespace napkin::test
