#pragma once

#include "engine/sprouts/drawing/router.h"
#include "engine/sprouts/drawing/tidy.h"
#include "engine/sprouts/rules/moves.h"

namespace napkin::test {

/// Draws and tidies random moves until the game is over or has this many.
inline sprouts::Sheet playedRandomly(sprouts::Sheet sheet, std::uint64_t seed,
                                     std::size_t moves = 1000) {
    Random random(seed);
    while (!sheet.board().isOver() && sheet.moves().size() < moves) {
        sheet = tidied(drawMove(sheet, randomMove(sheet.board(), random))).sheet;
    }
    return sheet;
}

} // namespace napkin::test
