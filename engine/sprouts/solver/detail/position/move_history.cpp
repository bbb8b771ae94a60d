#include "engine/sprouts/solver/detail/position/move_history.h"

#include "engine/sprouts/solver/detail/position/local_hashes.h"

namespace napkin::sprouts::solver_detail {
namespace {

Hash kindOfEnd(const Position& position, Index corner) {
    if (corner == untouchedSpot) {
        return 1;
    }
    const Index beyond =
        position.isShared(corner) ? position.region(position.farRegion(corner)).lives : 0;
    return scramble(1 + std::min(position.corner(corner).symbol, firstName) +
                    8 * std::min<Index>(beyond, 5));
}

/// Of its side with fewer untouched spots, or else with fewer corners.
Hash kindOfSplit(const Position& position, const LandMove& move) {
    const Position::Region& region = position.region(move.region);
    Index corners = 0;
    Index cornersOnLeft = 0;
    for (Index index = region.begin; index < region.end; ++index) {
        const Position::Boundary& boundary = position.boundary(index);
        if (move.from >= boundary.begin && move.from < boundary.end) {
            corners += boundary.size() - (move.from == move.to ? 1 : 2);
            cornersOnLeft += move.from == move.to ? 0 : boundary.size() - (move.to - move.from) - 1;
        } else {
            corners += boundary.size();
            cornersOnLeft += move.boundariesOnLeft[index] ? boundary.size() : 0;
        }
    }
    const Index untouched = region.untouched - (move.from == untouchedSpot ? 1 : 0);
    const auto [fewest, cornersThere] =
        std::min(std::pair(move.untouchedOnLeft, cornersOnLeft),
                 std::pair(untouched - move.untouchedOnLeft, corners - cornersOnLeft));
    const Index company = cornersThere == corners ? 8 : 0;
    return 1 + 16 * std::min<Index>(fewest, 12) + company + std::min<Index>(cornersThere, 7);
}

} // namespace

MoveHistory::Kind MoveHistory::kindOf(const Position& position, const LandMove& move) {
    const Position::Region& region = position.region(move.region);
    const Hash ends = kindOfEnd(position, move.from) + kindOfEnd(position, move.to);
    const Hash place = scramble(ends + std::min<Index>(region.lives, 9));
    return scramble(place + (move.splits ? kindOfSplit(position, move) : 0)) % kindCount;
}

void MoveHistory::record(Kind kind, bool succeeded) {
    const int success = successes_[kind];
    successes_[kind] =
        static_cast<std::uint16_t>(success + ((succeeded ? 65'535 : 0) - success) / 6);
}

} // namespace napkin::sprouts::solver_detail
