#include "engine/sprouts/solver/player.h"

#include "engine/common/error.h"
#include "engine/sprouts/rules/moves.h"
#include "engine/sprouts/solver/book.h"
#include "engine/sprouts/solver/detail/allowance.h"
#include "engine/sprouts/solver/detail/analyst.h"

namespace napkin::sprouts {
namespace {

using namespace std::chrono_literals;

constexpr auto nothingToChoose = ErrorKind("player.game-over", "The game is over.");

// A move takes under three seconds, with time to spare for freeing memory.
constexpr auto timeToFindWin = 1500ms;
constexpr auto timeToGuess = 700ms;
constexpr auto timeToPonder = 9500ms;

/// The most lives in play with which a level still sees the end.
constexpr detail::Index horizonOf(Level level) {
    return level == Level::Easy ? 7 : 14;
}

detail::Index livesInPlay(const Board& board) {
    const detail::Sum lands = detail::canonicalLandsOf(board);
    detail::Index lives = 0;
    for (const detail::Key land : lands.parts()) {
        lives += detail::livesOf(land);
    }
    return lives;
}

} // namespace

Player::Player(Level level, std::uint64_t seed, Pace pace)
    : level_(level), pace_(pace), random_(seed) {}

Player::~Player() = default;

Choice Player::choose(const Board& board, const Work& work) {
    if (board.isOver()) {
        throw Error(nothingToChoose);
    }
    if (board.variant() == Variant::Brussels) {
        return {randomMove(board, random_),
                provenWinner(board.startingSpots(), board.variant()) == board.toMove()};
    }
    return level_ == Level::Perfect ? choosePerfectly(board, work) : chooseLikeAPerson(board, work);
}

Choice Player::chooseLikeAPerson(const Board& board, const Work& work) {
    if (level_ != Level::Random && livesInPlay(board) <= horizonOf(level_)) {
        detail::Budget unlimited;
        const detail::Analysis analysis =
            analystFor(board).analyse(board, random_, unlimited, work);
        if (!analysis.winning.empty()) {
            return {analysis.moves[analysis.winning.front()], true};
        }
    }
    return {randomMove(board, random_)};
}

Choice Player::choosePerfectly(const Board& board, const Work& work) {
    detail::Budget toWin = detail::budgetToSolve(board, pace_, timeToFindWin);
    detail::Analyst& analyst = analystFor(board);
    if (livesInPlay(board) <= horizonOf(Level::Easy)) {
        analyst.rest(work); // A player who never ponders would keep its memory after the game.
    }
    const detail::Analysis analysis = analyst.analyse(board, random_, toWin, work);
    detail::Budget toGuess = detail::budgetOf(pace_, timeToGuess);
    return analyst.bestMove(analysis, toGuess, work);
}

void Player::ponder(const Board& board, const Work& work) {
    if (level_ != Level::Perfect || pace_ != Pace::Timed || board.variant() == Variant::Brussels) {
        return;
    }
    detail::Budget budget = detail::Budget::lasting(timeToPonder);
    detail::Analyst& analyst = analystFor(board);
    detail::Budget nothing{0};
    const detail::Analysis analysis = analyst.analyse(board, random_, nothing, work);
    if (analysis.outcome != Outcome::Loss) {
        analyst.classify(analysis.sums, budget, work);
    }
    analyst.rest(work);
}

detail::Analyst& Player::analystFor(const Board& board) {
    if (!analyst_ || analyst_->variant() != board.variant()) {
        analyst_ = std::make_unique<detail::Analyst>(board.variant(), level_ == Level::Perfect,
                                                     detail::threadsFor(pace_));
    }
    return *analyst_;
}

} // namespace napkin::sprouts
