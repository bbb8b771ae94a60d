#include "engine/sprouts/solver/detail/land_mover.h"

namespace napkin::sprouts::detail {
namespace {

constexpr int mostMovesOfLand = 100'000;
constexpr auto tooManyMoves = ErrorKind(
    "position.too-many-moves", "The search met a land with over 100,000 moves, which is too many.");

} // namespace

TooManyMoves::TooManyMoves() : Error(tooManyMoves) {}

bool LandMover::forEachChild(Key land, const SumVisitor& visit) {
    parent_.read(land);
    int moves = 0;
    return forEachCut(parent_, [&](const Cut& cut) {
        if (++moves > mostMovesOfLand) {
            throw TooManyMoves();
        }
        return visit(landsAfter(parent_, cut));
    });
}

} // namespace napkin::sprouts::detail
