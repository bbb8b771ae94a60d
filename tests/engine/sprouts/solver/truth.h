#pragma once

#include "engine/sprouts/rules/moves.h"
#include "engine/sprouts/solver/player.h"

#include <algorithm>

namespace napkin::test {

/// The published winner of a start. Past 20 spots in misère play, only the pattern is published.
inline sprouts::Side publishedWinner(std::size_t spots, sprouts::Variant variant) {
    const std::size_t rest = spots % 6;
    const bool firstWins = variant == sprouts::Variant::Normal
                               ? rest >= 3
                               : spots == 1 || (spots != 4 && (rest == 0 || rest >= 4));
    return firstWins ? sprouts::Side::First : sprouts::Side::Second;
}

/// Plays out every line on the rules' board, with nothing of the solver.
inline sprouts::Side bruteForceWinner(const sprouts::Board& board) {
    if (board.isOver()) {
        return *board.winner();
    }
    const bool wins = std::ranges::any_of(distinctMoves(board), [&](const sprouts::Move& move) {
        return bruteForceWinner(board.after(move)) == board.toMove();
    });
    return wins ? board.toMove() : opponentOf(board.toMove());
}

/// The board after random moves, which stop short of the end of the game.
inline sprouts::Board randomBoard(std::size_t spots, std::size_t moves, Random& random,
                                  sprouts::Variant variant = sprouts::Variant::Normal) {
    sprouts::Board board(spots, variant);
    while (board.movesMade() < moves) {
        sprouts::Board next = board.after(randomMove(board, random));
        if (next.isOver()) {
            break;
        }
        board = std::move(next);
    }
    return board;
}

inline sprouts::Side playOut(sprouts::Board board, sprouts::Player& first,
                             sprouts::Player& second) {
    while (!board.isOver()) {
        board = board.after(
            (board.toMove() == sprouts::Side::First ? first : second).choose(board).move);
    }
    return *board.winner();
}

} // namespace napkin::test
