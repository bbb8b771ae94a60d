#include "engine/sprouts/solver/detail/cut_lister.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace napkin::sprouts::detail {
namespace {

using Shape = std::vector<Index>;
using Twins = std::vector<Index>;

void describe(const Sketch& sketch, const Sketch::Boundary& boundary, Shape& shape) {
    shape.push_back(boundary.size());
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        const auto [symbol, home, partner] = sketch.corner(at);
        const Index offset = partner - sketch.boundary(sketch.farBoundary(at)).begin;
        shape.push_back(
            symbol < firstName ? symbol : firstName + 2 * offset + (sketch.isShared(at) ? 1 : 0));
    }
}

/// Describes a boundary together with the regions behind it, unless those lead further.
std::optional<Shape> selfContainedShape(const Sketch& sketch, Index index) {
    const Sketch::Boundary& boundary = sketch.boundary(index);
    Shape shape;
    describe(sketch, boundary, shape);
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        if (!sketch.isShared(at)) {
            continue;
        }
        const Sketch::Boundary& behind = sketch.boundary(sketch.farBoundary(at));
        for (Index far = behind.begin; far < behind.end; ++far) {
            if (sketch.isShared(far) && sketch.farBoundary(far) != index) {
                return std::nullopt;
            }
        }
        if (sketch.region(behind.region).size() > 1) {
            return std::nullopt;
        }
        shape.push_back(sketch.region(behind.region).untouched);
        describe(sketch, behind, shape);
    }
    return shape;
}

bool areTwins(const Sketch& sketch, Index one, Index other) {
    if (sketch.boundary(one).size() != sketch.boundary(other).size()) {
        return false;
    }
    const std::optional<Shape> shape = selfContainedShape(sketch, one);
    return shape && shape == selfContainedShape(sketch, other);
}

class RegionCuts {
public:
    RegionCuts(const Sketch& sketch, Index region, const std::function<bool(const Cut&)>& visit)
        : sketch_(sketch), untouched_(sketch.region(region).untouched), visit_(visit) {
        cut_.region = region;
        for (Index index = sketch.region(region).begin; index < sketch.region(region).end;
             ++index) {
            const auto group = std::ranges::find_if(groups_, [&](const Twins& twins) {
                return areTwins(sketch, twins.front(), index);
            });
            (group == groups_.end() ? groups_.emplace_back() : *group).push_back(index);
        }
    }

    bool visitSplits() {
        cut_.splits = true;
        for (const Twins& twins : groups_) {
            const Sketch::Boundary& boundary = sketch_.boundary(twins.front());
            for (Index from = boundary.begin; from < boundary.end; ++from) {
                for (Index to = from; to < boundary.end; ++to) {
                    const bool sameSpot = from == to || sketch_.corner(from).partner == to;
                    const bool allowed = !sameSpot || sketch_.corner(from).symbol == oneLine;
                    const bool symmetric = boundary.size() == (from == to ? 1 : 2);
                    if (allowed && !visitEnclosures(from, to, symmetric)) {
                        return false;
                    }
                }
            }
        }
        return untouched_ == 0 || visitEnclosures(untouchedSpot, untouchedSpot, true);
    }

    bool visitJoins() {
        cut_ = {cut_.region};
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const Sketch::Boundary& boundary = sketch_.boundary(groups_[group].front());
            for (cut_.from = boundary.begin; cut_.from < boundary.end; ++cut_.from) {
                if (!visitJoinsToLaterBoundaries(group)) {
                    return false;
                }
            }
        }
        cut_.from = cut_.to = untouchedSpot;
        return untouched_ < 2 || visit_(cut_);
    }

private:
    bool visitJoinsToLaterBoundaries(std::size_t own) {
        for (std::size_t group = own; group < groups_.size(); ++group) {
            const std::size_t member = group == own ? 1 : 0;
            if (member < groups_[group].size()) {
                const Sketch::Boundary& boundary = sketch_.boundary(groups_[group][member]);
                for (cut_.to = boundary.begin; cut_.to < boundary.end; ++cut_.to) {
                    if (!visit_(cut_)) {
                        return false;
                    }
                }
            }
        }
        cut_.to = untouchedSpot;
        return untouched_ == 0 || visit_(cut_);
    }

    /// Where the line's two sides look the same, half of the enclosures repeat the others.
    bool visitEnclosures(Index from, Index to, bool symmetric) {
        cut_.from = from;
        cut_.to = to;
        const Index free = untouched_ - (from == untouchedSpot ? 1 : 0);
        const Index most = symmetric ? free / 2 : free;
        for (cut_.untouchedOnLeft = 0; cut_.untouchedOnLeft <= most; ++cut_.untouchedOnLeft) {
            do {
                if (!visit_(cut_)) {
                    return false;
                }
            } while (encloseNext());
        }
        return true;
    }

    /// Counts like an odometer with a wheel for each group, until all are back at zero.
    bool encloseNext() {
        const Index own =
            cut_.from == untouchedSpot ? mostCorners : sketch_.corner(cut_.from).boundary;
        for (const Twins& twins : groups_) {
            for (const Index boundary : twins) {
                if (boundary != own && !cut_.boundariesOnLeft[boundary]) {
                    cut_.boundariesOnLeft[boundary] = true;
                    return true;
                }
            }
            for (const Index boundary : twins) {
                cut_.boundariesOnLeft[boundary] = false;
            }
        }
        return false;
    }

    const Sketch& sketch_;
    Index untouched_;
    const std::function<bool(const Cut&)>& visit_;
    std::vector<Twins> groups_;
    Cut cut_;
};

} // namespace

bool forEachCut(const Sketch& sketch, const std::function<bool(const Cut&)>& visit) {
    for (Index region = 0; region < sketch.regionCount(); ++region) {
        RegionCuts cuts(sketch, region, visit);
        if (!cuts.visitSplits() || !cuts.visitJoins()) {
            return false;
        }
    }
    return true;
}

} // namespace napkin::sprouts::detail
