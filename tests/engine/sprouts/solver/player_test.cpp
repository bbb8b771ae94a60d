#include "engine/sprouts/solver/solver.h"
#include "tests/engine/sprouts/solver/truth.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <set>

using namespace napkin;
using namespace napkin::sprouts;

namespace {

/// Whether the player, who is `side`, wins and says so against every line of replies.
bool winsEveryLine(const Board& board, Side side, Player& player) {
    if (board.isOver()) {
        return board.winner() == side;
    }
    if (board.toMove() == side) {
        const Choice choice = player.choose(board);
        return choice.provenWin && winsEveryLine(board.after(choice.move), side, player);
    }
    return std::ranges::all_of(distinctMoves(board), [&](const Move& move) {
        return winsEveryLine(board.after(move), side, player);
    });
}

std::vector<Move> selfPlay(Level level, std::uint64_t seed) {
    Player player(level, seed);
    std::vector<Move> moves;
    for (Board board(5); !board.isOver(); board = board.after(moves.back())) {
        moves.push_back(player.choose(board).move);
    }
    return moves;
}

/// The different positions that the player to move can lose by going to.
std::size_t mistakesOn(const Board& board, Solver& solver) {
    std::set<std::string> mistakes;
    for (const Move& move : distinctMoves(board)) {
        if (const auto after = positionOf(board.after(move));
            solver.normalOutcome(after) == Outcome::Win) {
            mistakes.insert(after);
        }
    }
    return mistakes.size();
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void perfectWinsAgainstEveryLineOfReplies() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            Player player(Level::Perfect, 1);
            for (std::size_t spots = 1; spots <= 4; ++spots) {
                QVERIFY(winsEveryLine(Board(spots, variant), test::publishedWinner(spots, variant),
                                      player));
            }
        }
    }

    void onlyWinningMovesAreCalledProvenAndPerfectMissesNone() {
        Random random(5);
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            for (const Level level : {Level::Easy, Level::Medium, Level::Perfect}) {
                Player player(level, 2, Pace::Timed);
                for (int round = 0; round < 20; ++round) {
                    const Board board = test::randomBoard(4, 5 + random.below(3), random, variant);
                    const Choice choice = player.choose(board);
                    const bool wins =
                        test::bruteForceWinner(board.after(choice.move)) == board.toMove();
                    QVERIFY(wins || !choice.provenWin);
                    if (level == Level::Perfect) {
                        QCOMPARE(choice.provenWin, test::bruteForceWinner(board) == board.toMove());
                    }
                }
            }
        }
    }

    void losingPerfectLeavesTheMostWaysToGoWrong() {
        Random random(6);
        Solver solver;
        Player player(Level::Perfect, 3);
        for (int lost = 0; lost < 10;) {
            const Board board = test::randomBoard(4, random.below(4), random);
            if (solver.normalOutcome(positionOf(board)) == Outcome::Loss) {
                ++lost;
                std::size_t most = 0;
                for (const Move& move : distinctMoves(board)) {
                    most = std::max(most, mistakesOn(board.after(move), solver));
                }
                QCOMPARE(mistakesOn(board.after(player.choose(board).move), solver), most);
            }
        }
    }

    void aSeedRepeatsAGameAndOtherSeedsVaryIt() {
        for (const Level level : {Level::Random, Level::Easy, Level::Medium, Level::Perfect}) {
            QVERIFY(selfPlay(level, 7) == selfPlay(level, 7));
            QVERIFY(selfPlay(level, 7) != selfPlay(level, 8));
        }
    }

    void playsBrusselsSproutsToItsFixedEnd() {
        Player player(Level::Perfect, 1);
        Board board(3, Variant::Brussels);
        while (!board.isOver()) {
            const Choice choice = player.choose(board);
            QCOMPARE(choice.provenWin, board.toMove() == Side::First);
            board = board.after(choice.move);
        }
        QCOMPARE(board.movesMade(), 13U);
        QCOMPARE(test::refusalOf([&] { player.choose(board); }), "player.game-over");
    }

    void punishesAMistakeAfterPonderingOrAStop() {
        Player player(Level::Perfect, 1, Pace::Timed);
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, player.ponder(Board(5), {stopped.get_token()}));
        player.ponder(Board(5));
        Solver solver;
        for (const Move& move : distinctMoves(Board(5))) {
            const Board board = Board(5).after(move);
            QCOMPARE(player.choose(board).provenWin,
                     solver.normalOutcome(positionOf(board)) == Outcome::Win);
        }
    }
};

NAPKIN_SUITE(PlayerTest)
#include "player_test.moc"
