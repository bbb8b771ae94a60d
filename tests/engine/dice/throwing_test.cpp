#include "engine/dice/distribution.h"
#include "engine/dice/notation.h"
#include "engine/dice/throwing.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

using namespace napkin;
using namespace napkin::dice;

class ThrowingTest : public QObject {
    Q_OBJECT

    static std::optional<Total> totalOf(const char* roll, const char* faces) {
        return readThrow(readRoll(roll), faces).total();
    }

private slots:
    void addsUpKeyedFaces() {
        QCOMPARE(totalOf("2d6*2+2d6+14", "3 5, 2+6"), 38);
        QCOMPARE(totalOf("2d6*2+2d6+14", "3526"), 38);
        QCOMPARE(totalOf("1d4*3+2d12", "4 12 1"), 25);
        QCOMPARE(totalOf("1d10+1d100", "0 00"), 110);
        QCOMPARE(totalOf("4dF", "+ - 0 +"), 1);
        QCOMPARE(totalOf("4d6kh3", "1 6 2 5"), 13);
        QCOMPARE(totalOf("2d6!", "6 6 1 2"), 15);
        QCOMPARE(totalOf("(2d6-9)/2", "1 1"), -4);
        QCOMPARE(readThrow(readRoll("1d6 fire + 1d8+1 cold"), "2 7").partTotals,
                 (std::vector<Total>{2, 8}));
    }

    void waitsForTheLastFace() {
        QCOMPARE(totalOf("3d6", "1 2"), std::nullopt);
        QCOMPARE(totalOf("1d6!", "6"), std::nullopt);
    }

    void refusesImpossibleFaces() {
        for (const char* faces : {"7", "0", "x", "-1"}) {
            QCOMPARE(test::refusalOf([&] { totalOf("2d6", faces); }), "dice.no-such-face");
        }
        QCOMPARE(test::refusalOf([] { totalOf("2d6", "1 2 3"); }), "dice.too-many-faces");
    }

    void randomThrowsFollowTheDistribution() {
        constexpr int throws = 10'000;
        Random random(3);
        for (const char* text : {"2d6*2+2d6+14", "4d6ro1kh3", "2d4rr1!", "6d6>=5"}) {
            const Roll roll = readRoll(text);
            const Distribution expected = distributionOf(roll.whole());
            Distribution seen{expected.first, std::vector<double>(expected.chances.size())};
            for (int i = 0; i < throws; ++i) {
                const Total total = *throwAtRandom(roll, random).total();
                seen.chances.at(static_cast<std::size_t>(total - seen.first)) += 1.0 / throws;
            }
            QVERIFY2(gapBetween(expected, seen) < 0.02, text);
        }
    }
};

NAPKIN_SUITE(ThrowingTest)
#include "throwing_test.moc"
