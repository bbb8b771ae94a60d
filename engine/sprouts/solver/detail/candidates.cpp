#include "engine/sprouts/solver/detail/candidates.h"

#include "engine/sprouts/solver/detail/board_land.h"
#include "engine/sprouts/solver/detail/land_mover.h"

#include <memory>
#include <set>

namespace napkin::sprouts::detail {
namespace {

/// A few tenths of a second, and far more than any position in the book has.
constexpr int mostCutsInLand = 50'000;

} // namespace

Sum canonicalLandsOf(const Board& board) {
    const auto mover = std::make_unique<LandMover>();
    Sum lands;
    for (const BoardLand& land : landsOf(board)) {
        lands.add(mover->landsOf(land.sketch()));
    }
    return lands.sorted();
}

Candidates candidatesOf(const Board& board, const Work& work) {
    const auto mover = std::make_unique<LandMover>();
    const std::vector<BoardLand> lands = landsOf(board);
    Candidates candidates;
    std::set<Sum> seen;
    for (const BoardLand& land : lands) {
        Sum rest;
        for (const BoardLand& other : lands) {
            rest.add(&other == &land ? Sum() : mover->landsOf(other.sketch()));
        }
        int cuts = 0;
        candidates.complete &= forEachCut(land.sketch(), [&](const Cut& cut) {
            work.throwIfStopped();
            Sum after = rest;
            after.add(mover->landsAfter(land.sketch(), cut));
            if (const auto [entry, isNew] = seen.insert(after.sorted()); isNew) {
                candidates.list.push_back({land.moveFor(cut), *entry});
            }
            return ++cuts < mostCutsInLand;
        });
    }
    return candidates;
}

} // namespace napkin::sprouts::detail
