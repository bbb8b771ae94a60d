#include "engine/sprouts/solver/detail/position/reduction.h"

namespace napkin::sprouts::solver_detail {
namespace {

bool leadsToLiveRegion(const Position& whole, Index corner) {
    return whole.region(whole.farRegion(corner)).lives >= 2;
}

void reduceSmallRegion(const Position& whole, Index index, Position& reduced) {
    const Position::Region& region = whole.region(index);
    std::array<Index, 4> shared{};
    Index sharedCount = 0;
    for (Index at = region.firstCorner; at < region.endCorner; ++at) {
        shared[sharedCount] = at;
        sharedCount += static_cast<Index>(whole.isShared(at)) &
                       static_cast<Index>(leadsToLiveRegion(whole, at));
    }
    if (region.lives == 2 && sharedCount == 2) {
        const Index beyond = whole.farRegion(shared[0]);
        if (beyond == whole.farRegion(shared[1]) && whole.region(beyond).lives == 2) {
            if (beyond < index) {
                return;
            }
            sharedCount = 0;
        }
    }
    for (const Index at : std::span(shared).first(sharedCount)) {
        reduced.add(whole.corner(at).symbol);
    }
    const Index ownLives = region.lives - sharedCount;
    reduced.add(ownLives / 2 * oneLine);
    reduced.add(ownLives % 2 * twoLines);
    reduced.closeBoundary();
    reduced.closeRegion(0);
}

void reduceBoundary(const Position& whole, const Position::Boundary& boundary, Position& reduced) {
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        const Position::Corner& corner = whole.corner(at);
        const Index next = at + 1 == boundary.end ? boundary.begin : at + 1;
        const Index previous = (at == boundary.begin ? boundary.end : at) - 1;
        const auto touchesItself = static_cast<Index>(corner.partner != at) &
                                   (static_cast<Index>(corner.partner == next) |
                                    static_cast<Index>(corner.partner == previous));
        const Index losesName = touchesItself | static_cast<Index>(!leadsToLiveRegion(whole, at));
        const std::array<Symbol, 3> fates{corner.symbol, twoLines, noSpot};
        reduced.add(fates[losesName + (touchesItself & static_cast<Index>(corner.partner < at))]);
    }
    reduced.simplifyTwoTwos();
    reduced.closeBoundary();
}

} // namespace

void reduce(const Position& whole, Position& reduced) {
    reduced.clear();
    for (Index index = 0; index < whole.regionCount(); ++index) {
        const Position::Region& region = whole.region(index);
        if (region.lives < 2) {
            continue;
        }
        if (region.lives <= 3 && region.untouched == 0) {
            reduceSmallRegion(whole, index, reduced);
        } else {
            for (const Position::Boundary& boundary : whole.boundariesOf(region)) {
                reduceBoundary(whole, boundary, reduced);
            }
            reduced.closeRegion(region.untouched);
        }
    }
}

} // namespace napkin::sprouts::solver_detail
