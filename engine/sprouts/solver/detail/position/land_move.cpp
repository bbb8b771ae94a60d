#include "engine/sprouts/solver/detail/position/land_move.h"

namespace napkin::sprouts::solver_detail {
namespace {

constexpr Symbol newSpot = symbolLimit - 1;
constexpr Symbol fromSpot = symbolLimit - 2;
constexpr Symbol toSpot = symbolLimit - 3;

class MoveMaker {
public:
    MoveMaker(const Position& before, const LandMove& move, Position& after)
        : before_(before), move_(move), after_(after), region_(before.region(move.region)),
          spent_{nameAt(move.from), nameAt(move.to)} {}

    void run() {
        after_.clear();
        if (move_.splits) {
            split();
        } else {
            join();
        }
        for (Index index = 0; index < before_.regionCount(); ++index) {
            if (index != move_.region) {
                const Position::Region& other = before_.region(index);
                for (const Position::Boundary& boundary : before_.boundariesOf(other)) {
                    copyBoundary(boundary);
                }
                after_.closeRegion(other.untouched);
            }
        }
    }

private:
    void join() {
        walkRound(move_.from, fromSpot);
        walkRound(move_.to, toSpot);
        after_.closeBoundary();
        copyBystanders(false);
        after_.closeRegion(region_.untouched - (move_.from == untouchedSpot ? 1 : 0) -
                           (move_.to == untouchedSpot ? 1 : 0));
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
        const bool untouched = move_.from == untouchedSpot;
        for (const bool left : {true, false}) {
            if (untouched) {
                after_.add(fromSpot);
            } else if (move_.from == move_.to) {
                if (!left) {
                    walk(move_.from, move_.from);
                }
            } else if (left) {
                addIfAlive(move_.to, toSpot);
                walk(move_.to, move_.from);
                addIfAlive(move_.from, fromSpot);
            } else {
                addIfAlive(move_.from, fromSpot);
                walk(move_.from, move_.to);
                addIfAlive(move_.to, toSpot);
            }
            after_.add(newSpot);
            after_.closeBoundary();
            copyBystanders(left);
            const Index onRight = region_.untouched - move_.untouchedOnLeft - (untouched ? 1 : 0);
            after_.closeRegion(left ? move_.untouchedOnLeft : onRight);
        }
    }

    /// The corners strictly between two of one boundary; all the others if they are the same.
    void walk(Index start, Index stop) {
        const Position::Boundary& boundary = before_.boundary(before_.corner(start).boundary);
        if (start < stop) {
            copyCorners(start + 1, stop);
        } else {
            copyCorners(start + 1, boundary.end);
            copyCorners(boundary.begin, stop);
        }
    }

    void addIfAlive(Index end, Symbol name) {
        after_.add(before_.corner(end).symbol == oneLine ? name : noSpot);
    }

    void copyBystanders(bool left) {
        for (Index index = region_.begin; index < region_.end; ++index) {
            const Position::Boundary& boundary = before_.boundary(index);
            const auto holds = [&](Index end) {
                return end >= boundary.begin && end < boundary.end;
            };
            if (!holds(move_.from) && !holds(move_.to) && move_.boundariesOnLeft[index] == left) {
                copyBoundary(boundary);
            }
        }
    }

    void copyBoundary(const Position::Boundary& boundary) {
        copyCorners(boundary.begin, boundary.end);
        after_.closeBoundary();
    }

    void copyCorners(Index begin, Index end) {
        for (Index at = begin; at < end; ++at) {
            const Symbol symbol = before_.corner(at).symbol;
            after_.add(symbol * static_cast<Symbol>(symbol != spent_[0]) *
                       static_cast<Symbol>(symbol != spent_[1]));
        }
    }

    Symbol nameAt(Index end) const {
        const bool named = end != untouchedSpot && before_.corner(end).symbol >= firstName;
        return named ? before_.corner(end).symbol : noSpot;
    }

    const Position& before_;
    const LandMove& move_;
    Position& after_;
    const Position::Region& region_;
    /// The names of the spots that die.
    std::array<Symbol, 2> spent_;
};

} // namespace

void applyMove(const Position& before, const LandMove& move, Position& after) {
    MoveMaker(before, move, after).run();
}

} // namespace napkin::sprouts::solver_detail
