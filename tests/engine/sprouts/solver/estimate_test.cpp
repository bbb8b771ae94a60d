#include "engine/sprouts/solver/analysis.h"
#include "engine/sprouts/solver/detail/play/chances.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "engine/sprouts/solver/solver.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace napkin;
using namespace napkin::sprouts;
using namespace std::chrono_literals;

class EstimateTest : public QObject {
    Q_OBJECT

    static std::vector<Board> openingOf(const Board& start, int moves) {
        Random random(1);
        std::vector<Board> line{start};
        while (moves-- > 0) {
            line.push_back(line.back().after(randomMove(line.back(), random)));
        }
        return line;
    }

private slots:
    void aGlanceNamesTheWinnerOfMostHardPositions() {
        using namespace solver_detail;
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            Analyst analyst(variant, 1);
            FairMutex mutex;
            FairLock lock(mutex, {});
            std::array<int, 2> right{};
            std::array<int, 2> all{};
            for (const test::Row& row : test::readTable("sprouts_estimates.tsv")) {
                if (row[1] != (variant == Variant::Misere ? "misere" : "normal")) {
                    continue;
                }
                const bool isLost = row[2] == "loss";
                const Sum lands = readLands(row[0]);
                Budget budget{10'000};
                const double chance = chancesOfLoss(analyst, {&lands, 1}, budget, lock, {})[0];
                QVERIFY(chance > 0.009 && chance < 0.991);
                right[isLost ? 1 : 0] += (chance > 0.5) == isLost ? 1 : 0;
                ++all[isLost ? 1 : 0];
            }
            QCOMPARE_GT(right[0], all[0] * 2 / 3);
            QCOMPARE_GT(right[1], all[1] * 2 / 3);
        }
    }

    void provenBoardsGetNoEstimate() {
        Analysis analysis(Variant::Normal);
        const std::vector<Board> line = openingOf(Board(4, Variant::Normal), 5);
        const auto winners = analysis.winners(line, 1h);
        const std::vector<Outlook> outlooks = analysis.outlooks(line, 1h);
        for (std::size_t index = 0; index < line.size(); ++index) {
            QVERIFY(outlooks[index] == Outlook(winners[index].value()));
        }
        const Board brussels(2, Variant::Brussels);
        QVERIFY(Analysis(Variant::Brussels).outlooks({&brussels, 1}, 0ms)[0] ==
                Outlook(Side::Second));
    }

    void anEstimateNeverBecomesAProof() {
        Analysis analysis(Variant::Misere);
        const std::vector<Board> line = openingOf(Board(30, Variant::Misere), 4);
        const std::vector<Outlook> outlooks = analysis.outlooks(line, 100ms);
        QVERIFY(analysis.winners(line, 0ms) == std::vector<std::optional<Side>>(line.size()));
        for (std::size_t index = 1; index < line.size(); ++index) {
            // No move improves the lot of the player who makes it.
            const Side mover = line[index - 1].toMove();
            QCOMPARE_LE(std::get<Estimate>(outlooks[index]).chanceOf(mover),
                        std::get<Estimate>(outlooks[index - 1]).chanceOf(mover) + 1e-9);
        }
    }

    // These starts are beyond the book. The moves are like those that win with six spots fewer.
    void theLikeliestMovesOfLargeStartsFollowThePattern() {
        const auto isListed = [](const Board& start, std::string_view position) {
            const MoveValues values = Analysis(start.variant()).valueAndRankMoves(start, 1s);
            return std::ranges::any_of(values.likeliest, [&](const MoveEstimate& each) {
                return each.estimate.favourite() == Side::First &&
                       solver_detail::readLands(positionOf(start.after(each.move))) ==
                           solver_detail::readLands(position);
            });
        };
        QVERIFY(isListed(Board(22, Variant::Misere), "0*18.AB|0*3.AB"));
        QVERIFY(isListed(Board(23, Variant::Misere), "0*19.AB|0*3.AB"));
    }

    void onlyOpenMovesAreRankedAndTheBestComesFirst() {
        const Board board = openingOf(Board(22, Variant::Misere), 4).back();
        const MoveValues values = Analysis(Variant::Misere).valueAndRankMoves(board, 200ms);
        QCOMPARE(values.likeliest.size(), 12U);
        QVERIFY(std::ranges::is_sorted(values.likeliest, std::greater(), [&](const auto& each) {
            return each.estimate.chanceOf(board.toMove());
        }));
        for (const MoveEstimate& each : values.likeliest) {
            QVERIFY(!std::ranges::find(values.moves, each.move, &MoveValue::move)->winner);
        }
        const Board small(5, Variant::Normal);
        QVERIFY(Analysis(Variant::Normal).valueAndRankMoves(small, 1h).likeliest.empty());
    }
};

NAPKIN_SUITE(EstimateTest)
#include "estimate_test.moc"
