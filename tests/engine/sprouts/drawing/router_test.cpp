#include "engine/sprouts/drawing/router.h"
#include "tests/support/random_game.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

using namespace napkin;
using namespace napkin::sprouts;

namespace {

/// With every subset of the other boundaries on the left.
std::vector<Move> allLegalMoves(const Board& board) {
    std::vector<Move> moves;
    for (const Move& pair : joinablePairs(board)) {
        const std::size_t boundaries = board.regions()[pair.region].size();
        for (unsigned subset = 0; subset < 1U << boundaries; ++subset) {
            Move move = pair;
            for (std::size_t boundary = 0; boundary < boundaries; ++boundary) {
                if ((subset >> boundary & 1U) != 0) {
                    move.left.push_back(boundary);
                }
            }
            if (board.allows(move)) {
                moves.push_back(move);
            }
        }
    }
    return moves;
}

std::vector<std::size_t> liveSpotsByRegion(const Board& board) {
    std::vector<std::size_t> counts(board.regions().size());
    for (std::size_t region = 0; region < board.regions().size(); ++region) {
        counts[region] = endsIn(board, region).size();
    }
    return counts;
}

} // namespace

class RouterTest : public QObject {
    Q_OBJECT

private slots:
    void drawsEveryLegalMove() {
        for (std::size_t made = 0; made < 7; ++made) {
            for (const Sheet& start : {Sheet(4), Sheet(2, Variant::Brussels)}) {
                const Sheet sheet = test::playedRandomly(start, made, made);
                for (const Move& move : allLegalMoves(sheet.board())) {
                    QVERIFY(drawMove(sheet, move).moves().back() == move);
                }
            }
        }
    }

    void finishesGamesThatAreNeverTidied() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Sheet sheet(5);
            while (!sheet.board().isOver()) {
                const Move move = randomMove(sheet.board(), random);
                sheet = drawMove(sheet, move);
                QVERIFY(sheet.moves().back() == move);
            }
        }
    }

    void enclosesSpotsBetweenCloseEnds() {
        Sheet sheet(Drawing{.spots = {{700'000, 500'000}, {700'900, 500'000}, {200'000, 200'000}}},
                    Variant::Normal);
        sheet = sheet.with({0, 1, {{700'000, 500'000}, {700'450, 500'000}, {700'900, 500'000}}, 1});
        for (const Move& move : allLegalMoves(sheet.board())) {
            QVERIFY(drawMove(sheet, move).moves().back() == move);
        }
    }

    void standInsLeaveTheSameGameWithLessInk() {
        const Sheet sheet(12);
        const Move scattered{0, {0, 0}, {0, 0}, {3, 8, 11}};
        const Sheet exact = drawMove(sheet, scattered);
        const Sheet compact = drawMove(sheet, scattered, Likeness::SameGame);
        QCOMPARE(liveSpotsByRegion(compact.board()), liveSpotsByRegion(exact.board()));
        QCOMPARE_LT(compact.line(0).points.size(), exact.line(0).points.size());
    }

    void refusesAnIllegalMove() {
        QCOMPARE(test::refusalOf([] { drawMove(Sheet(2), {0, {0, 0}, {5, 0}}); }),
                 "sprouts.illegal-move");
    }
};

NAPKIN_SUITE(RouterTest)
#include "router_test.moc"
