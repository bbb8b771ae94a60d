#include "engine/sprouts/solver/detail/position/move_lister.h"

#include "engine/sprouts/solver/detail/position/symmetries.h"

#include <algorithm>
#include <numeric>

namespace napkin::sprouts::solver_detail {
namespace {

class MoveLister {
public:
    MoveLister(const Position& position, const std::function<bool(const LandMove&)>& visit)
        : position_(position), visit_(visit) {}

    bool visitRegion(Index region) {
        move_.region = region;
        untouched_ = position_.region(region).untouched;
        groupTwins(position_.region(region));
        listSymmetries(position_, region, symmetries_);
        return visitSplits() && visitJoins();
    }

private:
    /// `members_[begin]` to before `members_[end]`.
    struct Twins {
        Index begin;
        Index end;
    };

    void groupTwins(const Position::Region& region) {
        groupCount_ = 0;
        std::iota(members_.begin(), members_.begin() + region.size(), region.begin);
        for (Index next = 0; next < region.size();) {
            const Index first = next++;
            for (Index other = next; other < region.size(); ++other) {
                if (areTwins(position_, members_[first], members_[other])) {
                    std::swap(members_[next++], members_[other]);
                }
            }
            groups_[groupCount_++] = {first, next};
        }
    }

    std::span<const Twins> groups() const { return {groups_.data(), groupCount_}; }
    std::span<const Index> membersOf(Twins twins) const {
        return {&members_[twins.begin], twins.end - twins.begin};
    }

    bool visitSplits() {
        move_.splits = true;
        for (const Twins twins : groups()) {
            const Position::Boundary& boundary = position_.boundary(members_[twins.begin]);
            for (Index from = boundary.begin; from < boundary.end; ++from) {
                for (Index to = from; to < boundary.end; ++to) {
                    if (!visitChord(from, to, boundary)) {
                        return false;
                    }
                }
            }
        }
        return untouched_ == 0 || visitEnclosures(untouchedSpot, untouchedSpot, true);
    }

    bool visitChord(Index from, Index to, const Position::Boundary& boundary) {
        const bool sameSpot = from == to || position_.corner(from).partner == to;
        if (sameSpot && position_.corner(from).symbol != oneLine) {
            return true;
        }
        bool sidesAlike = boundary.size() == (from == to ? 1 : 2);
        for (const BoundaryTurn& turn : symmetries_) {
            if (turn.moves(from)) {
                const std::pair<Index, Index> image = std::minmax({turn(from), turn(to)});
                if (image < std::pair(from, to)) {
                    return true;
                }
                sidesAlike |= from != to && image == std::pair(from, to) &&
                              turn.mirrors == (turn(from) == from);
            }
        }
        return visitEnclosures(from, to, sidesAlike);
    }

    bool visitJoins() {
        move_ = {move_.region};
        for (Index group = 0; group < groupCount_; ++group) {
            const Position::Boundary& boundary = position_.boundary(members_[groups_[group].begin]);
            for (move_.from = boundary.begin; move_.from < boundary.end; ++move_.from) {
                if (!hasEarlierImage(move_.from, true) && !visitJoinsToLaterBoundaries(group)) {
                    return false;
                }
            }
        }
        move_.from = move_.to = untouchedSpot;
        return untouched_ < 2 || visit_(move_);
    }

    bool visitJoinsToLaterBoundaries(Index own) {
        for (Index group = own; group < groupCount_; ++group) {
            if (const Index member = groups_[group].begin + (group == own ? 1 : 0);
                member < groups_[group].end) {
                const Position::Boundary& boundary = position_.boundary(members_[member]);
                for (move_.to = boundary.begin; move_.to < boundary.end; ++move_.to) {
                    // Mirroring the region must leave the other end in its place.
                    if (!hasEarlierImage(move_.to, isOnAxis(move_.from)) && !visit_(move_)) {
                        return false;
                    }
                }
            }
        }
        move_.to = untouchedSpot;
        return untouched_ == 0 || visit_(move_);
    }

    bool hasEarlierImage(Index corner, bool mayMirror) const {
        return std::ranges::any_of(symmetries_, [&](const BoundaryTurn& turn) {
            return turn.moves(corner) && (mayMirror || !turn.mirrors) && turn(corner) < corner;
        });
    }

    bool isOnAxis(Index corner) const {
        return std::ranges::any_of(symmetries_, [&](const BoundaryTurn& turn) {
            return turn.mirrors && turn.moves(corner) && turn(corner) == corner;
        });
    }

    /// Where the line's two sides are alike, the second half of the enclosures repeats the first.
    bool visitEnclosures(Index from, Index to, bool sidesAlike) {
        move_.from = from;
        move_.to = to;
        move_.boundariesOnLeft.reset();
        const Index own = from == untouchedSpot ? mostCorners : position_.corner(from).boundary;
        const Index free = untouched_ - (from == untouchedSpot ? 1 : 0);
        double count = free + 1;
        for (const Twins twins : groups()) {
            count *= twins.end - twins.begin + (members_[twins.begin] == own ? 0 : 1);
        }
        count /= sidesAlike ? 2 : 1;
        for (move_.untouchedOnLeft = 0; count > 0; --count) {
            if (!visit_(move_)) {
                return false;
            }
            move_.untouchedOnLeft += encloseNext(own) ? 0U : 1U;
        }
        return true;
    }

    /// Counts like an odometer with a wheel for each group, until all are back at zero.
    bool encloseNext(Index own) {
        for (const Twins twins : groups()) {
            for (const Index boundary : membersOf(twins)) {
                if (boundary != own && !move_.boundariesOnLeft[boundary]) {
                    move_.boundariesOnLeft[boundary] = true;
                    return true;
                }
            }
            for (const Index boundary : membersOf(twins)) {
                move_.boundariesOnLeft[boundary] = false;
            }
        }
        return false;
    }

    const Position& position_;
    const std::function<bool(const LandMove&)>& visit_;
    LandMove move_;

    // Of the move's region.
    Index untouched_ = 0;
    std::array<Index, mostCorners> members_;
    std::array<Twins, mostCorners> groups_;
    Index groupCount_ = 0;
    std::vector<BoundaryTurn> symmetries_;
};

} // namespace

bool forEachMove(const Position& position, const std::function<bool(const LandMove&)>& visit) {
    MoveLister lister(position, visit);
    for (Index region = 0; region < position.regionCount(); ++region) {
        if (!lister.visitRegion(region)) {
            return false;
        }
    }
    return true;
}

} // namespace napkin::sprouts::solver_detail
