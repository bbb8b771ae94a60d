#include "engine/sprouts/solver/coach.h"
#include "engine/sprouts/solver/solver.h"
#include "tests/engine/sprouts/solver/truth.h"
#include "tests/support/suite.h"

using namespace napkin;
using namespace napkin::sprouts;

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void verdictAndHintAgreeWithBruteForce() {
        Random random(7);
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            for (int round = 0; round < 15; ++round) {
                const Board board = test::randomBoard(3, 2 + random.below(4), random, variant);
                const Advice advice = advise(board);
                QCOMPARE(advice.winner, test::bruteForceWinner(board));
                QCOMPARE(advice.hint->provenWin, advice.winner == board.toMove());
                QCOMPARE(test::bruteForceWinner(board.after(advice.hint->move)), advice.winner);
                QCOMPARE(advice.lands.front().nimber.has_value(), variant == Variant::Normal);
            }
        }
    }

    void landsCoverTheLiveRegionsAndTheirNimbersAddUp() {
        Random random(8);
        Solver solver;
        for (int round = 0; round < 20; ++round) {
            const Board board = test::randomBoard(6, 4 + random.below(8), random);
            const Advice advice = advise(board);
            std::vector<int> owners(board.regions().size());
            int nimber = 0;
            for (const Land& land : advice.lands) {
                nimber ^= land.nimber.value();
                for (const std::size_t region : land.regions) {
                    ++owners[region];
                }
            }
            for (std::size_t region = 0; region < owners.size(); ++region) {
                QCOMPARE(owners[region], board.isLive(region) ? 1 : 0);
            }
            const std::string position = positionOf(board);
            QCOMPARE(std::ssize(advice.lands), std::ranges::count(position, '+') + 1);
            QCOMPARE(nimber, solver.nimber(position));
        }
    }

    void aFinishedGameHasAWinnerAndNoHint() {
        Random random(9);
        Board board(2, Variant::Misere);
        while (!board.isOver()) {
            board = board.after(randomMove(board, random));
        }
        const Advice advice = advise(board);
        QCOMPARE(advice.winner, board.winner());
        QVERIFY(!advice.hint && advice.lands.empty());
    }

    void reviewMarksExactlyTheMovesThatThrewAwayAWin() {
        Random random(10);
        int marked = 0;
        for (int round = 0; round < 12; ++round) {
            std::vector<Board> boards{test::randomBoard(
                3, 2, random, round % 2 == 0 ? Variant::Normal : Variant::Misere)};
            std::vector<Move> moves;
            while (!boards.back().isOver()) {
                moves.push_back(randomMove(boards.back(), random));
                boards.push_back(boards.back().after(moves.back()));
            }
            const std::vector<Remark> remarks = review(boards.front(), moves);
            QCOMPARE(remarks.size(), moves.size());
            for (std::size_t index = 0; index < moves.size(); ++index) {
                const auto& [before, after, better] = remarks[index];
                QCOMPARE(before, test::bruteForceWinner(boards[index]));
                QCOMPARE(after, test::bruteForceWinner(boards[index + 1]));
                QCOMPARE(better.has_value(), before != after);
                if (better) {
                    ++marked;
                    QCOMPARE(test::bruteForceWinner(boards[index].after(*better)), before);
                }
            }
        }
        QVERIFY(marked > 0);
    }

    void brusselsSproutsHasNoMistakes() {
        const Board start(2, Variant::Brussels);
        const Advice advice = advise(start);
        QCOMPARE(advice.winner, Side::Second);
        const std::vector<Remark> remarks = review(start, std::vector{advice.hint->move});
        QVERIFY(remarks.at(0).winnerAfter == Side::Second && !remarks.at(0).better);
    }
};

NAPKIN_SUITE(CoachTest)
#include "coach_test.moc"
