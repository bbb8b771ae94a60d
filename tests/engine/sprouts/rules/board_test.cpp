#include "engine/sprouts/rules/census.h"
#include "engine/sprouts/rules/moves.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

using namespace napkin;
using namespace napkin::sprouts;
using napkin::test::refusalOf;

namespace {

Board playedOut(Board board, Random& random) {
    while (!board.isOver()) {
        board = board.after(randomMove(board, random));
    }
    return board;
}

/// Numbers game trees by the set of their children's numbers.
std::size_t treeOf(const Board& board, std::map<std::set<std::size_t>, std::size_t>& trees) {
    std::set<std::size_t> children;
    for (const Move& move : distinctMoves(board)) {
        children.insert(treeOf(board.after(move), trees));
    }
    return trees.emplace(children, trees.size()).first->second;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void hasThePublishedNumbersOfGameTrees() {
        for (const auto& [spots, count] : {std::pair(2U, 10U), {3U, 55U}}) {
            std::map<std::set<std::size_t>, std::size_t> trees;
            treeOf(Board(spots), trees);
            QCOMPARE(trees.size(), count);
        }
    }

    void lastsFromTwiceToUnderThriceTheSpots() {
        Random random(1);
        for (std::size_t spots = 1; spots <= 50; ++spots) {
            const Board end = playedOut(Board(spots), random);
            QVERIFY(end.movesMade() >= 2 * spots && end.movesMade() < 3 * spots);
            QVERIFY(joinablePairs(end).empty());
            QCOMPARE(end.winner(), end.movesMade() % 2 == 1 ? Side::First : Side::Second);
        }
    }

    void survivorsAndPhariseesAddUp() {
        Random random(4);
        for (std::size_t game = 0; game < 200; ++game) {
            const std::size_t spots = 1 + game % 10;
            const Board end = playedOut(Board(spots), random);
            const Census census = censusOf(end);
            QCOMPARE(census.survivors.size(), 3 * spots - end.movesMade());
            QCOMPARE(census.pharisees.size(), 4 * (end.movesMade() - 2 * spots));
        }
    }

    void brusselsAlwaysLastsEulersCount() {
        Random random(2);
        for (std::size_t game = 0; game < 80; ++game) {
            const std::size_t crosses = 1 + game % 8;
            const Board end = playedOut(Board(crosses, Variant::Brussels), random);
            QCOMPARE(end.movesMade(), 5 * crosses - 2);
            QCOMPARE(end.regions().size(), 4 * crosses);
        }
    }

    void theLastMoverLosesMisere() {
        Random random(3);
        QCOMPARE(playedOut(Board(1, Variant::Misere), random).winner(), Side::First);
    }

    void refusesWhatTheRulesForbid() {
        QCOMPARE(refusalOf([] { return Board(0); }), "sprouts.spot-count");
        QCOMPARE(refusalOf([] { return Board(9, Variant::Brussels); }), "sprouts.spot-count");
        const Board looped = Board(1).after({});
        QCOMPARE(refusalOf([&] { looped.after({}); }), "sprouts.illegal-move");
        QVERIFY(!Board(2).allows({0, {0, 0}, {2, 0}}));
        QVERIFY(!Board(3).allows({0, {0, 0}, {1, 0}, {2}}));
    }
};

NAPKIN_SUITE(BoardTest)
#include "board_test.moc"
