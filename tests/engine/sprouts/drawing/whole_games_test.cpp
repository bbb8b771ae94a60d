#include "engine/sprouts/drawing/game.h"
#include "tests/support/gaps.h"
#include "tests/support/random_game.h"
#include "tests/support/suite.h"

using namespace napkin;
using namespace napkin::sprouts;

class WholeGamesTest : public QObject {
    Q_OBJECT

private slots:
    void stayCalmAndReadable_data() {
        QTest::addColumn<int>("spots");
        QTest::addColumn<int>("games");
        QTest::addColumn<double>("mostTravel");
        QTest::newRow("6") << 6 << 12 << 16.5;
        QTest::newRow("11") << 11 << 4 << 13.5;
        QTest::newRow("20") << 20 << 3 << 10.5;
    }

    void stayCalmAndReadable() {
        QFETCH(const int, spots);
        QFETCH(const int, games);
        QFETCH(const double, mostTravel);
        Random random(1);
        double travel = 0;
        int moves = 0;
        for (int game = 0; game < games; ++game) {
            for (Sheet sheet(static_cast<std::size_t>(spots)); !sheet.board().isOver(); ++moves) {
                const Sheet drawn = drawMove(sheet, randomMove(sheet.board(), random));
                const Sheet next = withRoomMade(drawn).sheet;
                travel += test::meanTravel(sheet.drawing(), next.drawing());
                sheet = next;
                if (sheet.moves().size() % 5 == 0 || sheet.board().isOver()) {
                    const test::Gaps gaps = test::gapsOf(sheet.drawing());
                    QVERIFY(gaps.line >= 10 && gaps.spot >= 25);
                    QVERIFY(sheet.redrawnAs(sheet.drawing()).moves() == sheet.moves());
                }
            }
        }
        QCOMPARE_LE(travel / moves, mostTravel);
    }

    void stayReadable_data() {
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<int>("fewestSpots");
        QTest::addColumn<int>("mostSpots");
        QTest::addColumn<int>("games");
        QTest::addColumn<double>("lineGap");
        QTest::addColumn<double>("spotGap");
        QTest::newRow("small") << Variant::Normal << 1 << 10 << 40 << 8.0 << 20.0;
        QTest::newRow("medium") << Variant::Misere << 17 << 20 << 4 << 4.0 << 10.0;
        QTest::newRow("large") << Variant::Normal << 44 << 44 << 1 << 2.0 << 6.0;
        QTest::newRow("crosses") << Variant::Brussels << 1 << 8 << 8 << 4.0 << 10.0;
    }

    void stayReadable() {
        QFETCH(const Variant, variant);
        QFETCH(const int, fewestSpots);
        QFETCH(const int, mostSpots);
        QFETCH(const int, games);
        QFETCH(const double, lineGap);
        QFETCH(const double, spotGap);
        for (int game = 0; game < games; ++game) {
            const int spots = fewestSpots + game % (mostSpots - fewestSpots + 1);
            const Sheet end = test::playedRandomly(Sheet(static_cast<std::size_t>(spots), variant),
                                                   static_cast<std::uint64_t>(game));
            QVERIFY(end.board().isOver());
            const test::Gaps gaps = test::gapsOf(end.drawing());
            QCOMPARE_GE(gaps.line, lineGap);
            QCOMPARE_GE(gaps.spot, spotGap);
            // The last picture alone still tells the whole game.
            QVERIFY(Game(end).current().moves() == end.moves());
        }
    }
};

NAPKIN_SUITE(WholeGamesTest)
#include "whole_games_test.moc"
