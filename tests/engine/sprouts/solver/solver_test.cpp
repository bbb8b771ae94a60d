#include "engine/sprouts/solver/detail/play/thinning.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "engine/sprouts/solver/detail/search/prover.h"
#include "engine/sprouts/solver/solver.h"
#include "tests/engine/sprouts/solver/truth.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace napkin;
using namespace napkin::sprouts;

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void aPrecedentSpeaksForItsFamilyAlone() {
        using namespace solver_detail;
        const auto reader = std::make_unique<FeatureReader>();
        const auto featuresOf = [&](const char* land) {
            Features features;
            reader->addLand(readLands(land)[0], features);
            return features;
        };
        Precedents precedents(10'000);
        const auto suggestedFor = [&](const char* land) {
            const Features features = featuresOf(land);
            return precedents.valueIn(features.family, features.parity);
        };
        precedents.add(featuresOf("0*13.A|0*8.A.1"), 2);
        precedents.add(featuresOf("0*7.A|0*8.A.1"), 0);
        QCOMPARE(suggestedFor("0*16.A|0*8.A.1"), 3);
        QCOMPARE(suggestedFor("0*16.A|0*11.A.1"), 2);
        for (const char* stranger : {"0*14.A|0*8.A.1", "0*13.A|0*5.A.1", "0*13.A.1|0*8.A"}) {
            QVERIFY2(!suggestedFor(stranger), stranger);
        }
    }

    void matchesTheKnownPositions_data() {
        QTest::addColumn<unsigned>("threads");
        QTest::addColumn<bool>("useBook");
        QTest::addColumn<std::size_t>("rowCount");
        const std::size_t all = test::readTable("sprouts_positions.tsv").size();
        QTest::newRow("by search") << 1U << false << all;
        QTest::newRow("on three threads") << 3U << false << all / 2;
        QTest::newRow("with the book") << 1U << true << all / 2;
    }

    void matchesTheKnownPositions() {
        QFETCH(const unsigned, threads);
        QFETCH(const bool, useBook);
        Solver normal({.threads = threads, .useBook = useBook});
        Solver misere({.threads = threads, .useBook = useBook});
        QFETCH(const std::size_t, rowCount);
        const std::vector<test::Row> rows = test::readTable("sprouts_positions.tsv");
        for (const test::Row& row : std::span(rows).first(rowCount)) {
            const char* position = row[0].c_str();
            QVERIFY2((normal.normalOutcome(position) == Outcome::Loss) == (row[1] == "0"),
                     position);
            QVERIFY2(normal.nimber(position) == std::stoi(row[1]), position);
            QVERIFY2((misere.misereOutcome(position) == Outcome::Win) == (row[2] == "win"),
                     position);
        }
    }

    void agreesWithBruteForceOnTheRealBoard() {
        Random random(4);
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            Solver solver({.threads = 1, .useBook = false});
            for (int round = 0; round < 60; ++round) {
                const std::size_t spots = 1 + random.below(5);
                const Board board = test::randomBoard(spots, 2 * spots - 2, random, variant);
                const Outcome outcome = variant == Variant::Normal
                                            ? solver.normalOutcome(positionOf(board))
                                            : solver.misereOutcome(positionOf(board));
                QCOMPARE(outcome == Outcome::Win, test::bruteForceWinner(board) == board.toMove());
            }
        }
    }

    void theFinishedGameIsLostInNormalPlayAndWonInMisere() {
        Solver solver;
        QCOMPARE(solver.normalOutcome("!"), Outcome::Loss);
        QCOMPARE(solver.misereOutcome("!"), Outcome::Win);
        QCOMPARE(solver.nimber("!"), 0);
        // The first pendant plays like the second beside a heap of one.
        QCOMPARE(solver.nimber("0*2.A|A1"), solver.nimber("0*2.A|A2") ^ 1);
    }

    void equalLandsCancelHoweverLarge() {
        QCOMPARE(Solver({.useBook = false}).nimber("0*30+0*30+1"), 1);
    }

    /// The smaller land has nimber 7, which takes tens of millions of steps to prove.
    void ofTwoLandsTheOneWithTheCheaperNimberIsValued() {
        using namespace solver_detail;
        Prover prover(Variant::Normal, nullptr, 1, 200'000'000);
        Budget budget{1'000'000};
        const Sum sum = prover.sumOf(readLands("0*6.A|0*4.A1+0*14"), {});
        QCOMPARE(prover.searchOutcome(sum, budget, {}), Outcome::Win);
    }

    void thinningACrowdedPositionUsuallyKeepsItsOutcome() {
        Random random(13);
        Solver solver({.threads = 1});
        const auto generator = std::make_unique<solver_detail::MoveGenerator>();
        int agreed = 0;
        for (int tried = 0; tried < 20;) {
            const std::string position = positionOf(test::randomBoard(9, 3, random));
            const std::string thinned = solver_detail::writeLands(
                solver_detail::thinnedOut(solver_detail::readLands(position), 5, *generator));
            if (thinned != position) {
                ++tried;
                agreed += solver.normalOutcome(thinned) == solver.normalOutcome(position) ? 1 : 0;
            }
        }
        QVERIFY(agreed >= 18);
    }

    void refusesALandWithTooManyMoves() {
        const char* wide = "0*9.2.1.12.11.122.112.111.222.2222.1222.1122.1212.1112.1111";
        QCOMPARE(test::refusalOf([&] { Solver().normalOutcome(wide); }), "position.too-many-moves");
    }

    void provesWithLessMemoryThanItsSearchNeeds_data() {
        QTest::addColumn<bool>("misere");
        QTest::addColumn<unsigned>("spots");
        QTest::addColumn<unsigned>("threads");
        QTest::addColumn<unsigned>("bytes");
        QTest::newRow("normal") << false << 12U << 1U << 1'200'000U;
        QTest::newRow("normal on three threads") << false << 11U << 3U << 600'000U;
        QTest::newRow("misere") << true << 9U << 1U << 6'000'000U;
        QTest::newRow("misere on three threads") << true << 9U << 3U << 6'000'000U;
    }

    void provesWithLessMemoryThanItsSearchNeeds() {
        QFETCH(const bool, misere);
        QFETCH(const unsigned, spots);
        QFETCH(const unsigned, threads);
        QFETCH(const unsigned, bytes);
        const Variant variant = misere ? Variant::Misere : Variant::Normal;
        solver_detail::Prover prover(variant, nullptr, threads, bytes);
        solver_detail::Budget unlimited;
        const auto start = prover.sumOf(solver_detail::readLands("0*" + std::to_string(spots)), {});
        QCOMPARE(prover.searchOutcome(start, unlimited, {}) == Outcome::Win,
                 test::publishedWinner(spots, variant) == Side::First);
    }

    void treesInPlaceOfLargerLandsKeepTheOutcome() {
        using namespace solver_detail;
        Prover prover(Variant::Misere, nullptr, 1, 200'000'000);
        Budget unlimited;
        int changed = 0;
        for (const test::Row& row : test::readTable("sprouts_positions.tsv")) {
            const Sum sum = prover.sumOf(readLands(row[0]), {});
            if (const Sum simpler = prover.simplified(sum, 12, unlimited, {}).value();
                simpler != sum) {
                QVERIFY2((prover.searchOutcome(simpler, unlimited, {}) == Outcome::Win) ==
                             (row[2] == "win"),
                         row[0].c_str());
                ++changed;
            }
        }
        QCOMPARE_GT(changed, 10);
    }

    void reportsProgressStopsAndStaysUsable() {
        Solver solver({.threads = 2, .useBook = false});
        std::stop_source source;
        std::vector<double> shares;
        const TaskControl task{source.get_token(), [&](double share) {
                                   shares.push_back(share);
                                   if (shares.size() == 3) {
                                       source.request_stop();
                                   }
                               }};
        QVERIFY_THROWS_EXCEPTION(Stopped, solver.normalOutcome("0*60", task));
        QCOMPARE(shares.size(), 3U);
        QVERIFY(std::ranges::is_sorted(shares) && shares.front() >= 0 && shares.back() <= 1);
        QCOMPARE(solver.normalOutcome("0*6"), Outcome::Loss);
    }
};

NAPKIN_SUITE(SolverTest)
#include "solver_test.moc"
