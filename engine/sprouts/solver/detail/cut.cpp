#include "engine/sprouts/solver/detail/cut.h"

namespace napkin::sprouts::detail {
namespace {

constexpr Symbol newSpot = symbolLimit - 1;
constexpr Symbol fromSpot = symbolLimit - 2;
constexpr Symbol toSpot = symbolLimit - 3;
constexpr Symbol noSpot = 0;

class Cutter {
public:
    Cutter(const Sketch& before, const Cut& cut, Sketch& after)
        : before_(before), cut_(cut), after_(after), region_(before.region(cut.region)),
          spent_{nameAt(cut.from), nameAt(cut.to)} {}

    void run() {
        after_.clear();
        if (cut_.splits) {
            split();
        } else {
            join();
        }
        for (Index index = 0; index < before_.regionCount(); ++index) {
            if (index != cut_.region) {
                const Sketch::Region& other = before_.region(index);
                for (const Sketch::Boundary& boundary : before_.boundariesOf(other)) {
                    copyBoundary(boundary);
                }
                after_.closeRegion(other.untouched);
            }
        }
    }

private:
    void join() {
        walkRound(cut_.from, fromSpot);
        walkRound(cut_.to, toSpot);
        after_.closeBoundary();
        copyBystanders(false);
        after_.closeRegion(region_.untouched - (cut_.from == untouchedSpot ? 1 : 0) -
                           (cut_.to == untouchedSpot ? 1 : 0));
    }

    void walkRound(Index end, Symbol name) {
        if (end == untouchedSpot) {
            after_.add(oneLine);
        } else {
            addIfAlive(end, name);
            walk(end, end);
            addIfAlive(end, name);
        }
        after_.add(newSpot);
    }

    void split() {
        const bool untouched = cut_.from == untouchedSpot;
        for (const bool left : {true, false}) {
            if (untouched) {
                after_.add(fromSpot);
            } else if (cut_.from == cut_.to) {
                if (!left) {
                    walk(cut_.from, cut_.from);
                }
            } else if (left) {
                addIfAlive(cut_.to, toSpot);
                walk(cut_.to, cut_.from);
                addIfAlive(cut_.from, fromSpot);
            } else {
                addIfAlive(cut_.from, fromSpot);
                walk(cut_.from, cut_.to);
                addIfAlive(cut_.to, toSpot);
            }
            after_.add(newSpot);
            after_.closeBoundary();
            copyBystanders(left);
            const Index onRight = region_.untouched - cut_.untouchedOnLeft - (untouched ? 1 : 0);
            after_.closeRegion(left ? cut_.untouchedOnLeft : onRight);
        }
    }

    /// The corners strictly between two of one boundary; all the others if they are the same.
    void walk(Index start, Index stop) {
        const Sketch::Boundary& boundary = before_.boundary(before_.corner(start).boundary);
        if (start < stop) {
            copyCorners(start + 1, stop);
        } else {
            copyCorners(start + 1, boundary.end);
            copyCorners(boundary.begin, stop);
        }
    }

    void addIfAlive(Index end, Symbol name) {
        if (before_.corner(end).symbol == oneLine) {
            after_.add(name);
        }
    }

    void copyBystanders(bool left) {
        for (Index index = region_.begin; index < region_.end; ++index) {
            const Sketch::Boundary& boundary = before_.boundary(index);
            const auto holds = [&](Index end) {
                return end >= boundary.begin && end < boundary.end;
            };
            if (!holds(cut_.from) && !holds(cut_.to) && cut_.boundariesOnLeft[index] == left) {
                copyBoundary(boundary);
            }
        }
    }

    void copyBoundary(const Sketch::Boundary& boundary) {
        copyCorners(boundary.begin, boundary.end);
        after_.closeBoundary();
    }

    void copyCorners(Index begin, Index end) {
        for (Index at = begin; at < end; ++at) {
            const Symbol symbol = before_.corner(at).symbol;
            if (symbol != spent_[0] && symbol != spent_[1]) {
                after_.add(symbol);
            }
        }
    }

    Symbol nameAt(Index end) const {
        const bool named = end != untouchedSpot && before_.corner(end).symbol >= firstName;
        return named ? before_.corner(end).symbol : noSpot;
    }

    const Sketch& before_;
    const Cut& cut_;
    Sketch& after_;
    const Sketch::Region& region_;
    /// The names of the spots that die.
    std::array<Symbol, 2> spent_;
};

} // namespace

void applyCut(const Sketch& before, const Cut& cut, Sketch& after) {
    Cutter(before, cut, after).run();
}

} // namespace napkin::sprouts::detail
