#include "tests/engine/sprouts/drawing/whole_games.h"
#include "tests/support/suite.h"

using namespace napkin;
using namespace napkin::sprouts;

class LargeGamesTest : public QObject {
    Q_OBJECT

private slots:
    void stayCalmAndReadable() {
        test::checkCalmGames(6, 12, 16.5);
        test::checkCalmGames(11, 4, 13.5);
        test::checkCalmGames(20, 3, 10.5);
    }

    void stayReadableWhenTidied() {
        for (std::uint64_t seed = 0; seed < 40; seed += 10) {
            test::checkTidiedGames(Variant::Normal, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {8, 20}, seed);
        }
        test::checkTidiedGames(Variant::Misere, {17, 18, 19, 20}, {4, 10});
        test::checkTidiedGames(Variant::Normal, {50}, {2, 6});
        test::checkTidiedGames(Variant::Brussels, {1, 2, 3, 4, 5, 6, 7, 8}, {4, 10});
    }
};

NAPKIN_SUITE(LargeGamesTest)
#include "large_games_test.moc"
