#include "engine/dice/distribution.h"
#include "engine/dice/moments.h"
#include "engine/dice/notation.h"
#include "engine/dice/throwing.h"
#include "tests/engine/dice/random_rolls.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <cmath>
#include <span>

using namespace napkin;
using namespace napkin::dice;

class DistributionTest : public QObject {
    Q_OBJECT

    using Chances = std::map<Total, double>;

    static Sum sumOf(const std::string& text) { return readRoll(text).whole(); }

    static double chanceOfFace(const Pool& pool, int face) {
        double ways = 0;
        double all = 0;
        for (int first = pool.lowestFace(); first <= pool.highestFace(); ++first) {
            for (int second = pool.lowestFace(); second <= pool.highestFace(); ++second) {
                const bool again = pool.reroll && pool.reroll->when.passes(first);
                if (!again || pool.reroll->onlyOnce) {
                    ways += (again ? second : first) == face ? 1 : 0;
                    all += 1;
                }
            }
        }
        return ways / all;
    }

    /// Keys in every possible throw of the dice that are left.
    static void enumerate(const Roll& roll, std::span<const Pool> dice, const std::string& faces,
                          double chance, Chances& chances) {
        if (dice.empty()) {
            chances[*readThrow(roll, faces).total()] += chance;
            return;
        }
        for (int face = dice[0].lowestFace(); face <= dice[0].highestFace(); ++face) {
            if (const double own = chanceOfFace(dice[0], face); own > 0) {
                enumerate(roll, dice.subspan(1), faces + ' ' + std::to_string(face), chance * own,
                          chances);
            }
        }
    }

    static bool momentsAgree(const Sum& sum) {
        const Distribution distribution = distributionOf(sum);
        const auto [mean, variance] = momentsOf(sum);
        double first = 0;
        double second = 0;
        for (Total total = distribution.first; total <= distribution.last(); ++total) {
            const double offset = static_cast<double>(total) - mean.value;
            first += offset * distribution.exactly(total);
            second += offset * offset * distribution.exactly(total);
        }
        return std::abs(first) < 1e-9 && std::abs(second - variance.value) < 1e-9 * (1 + second);
    }

private slots:
    void smallPoolsAgreeWithEnumeration() {
        Random random(2);
        for (int i = 0; i < 120; ++i) {
            const std::string text = test::randomSmallRoll(random);
            const Roll roll = readRoll(text);
            std::vector<Pool> dice;
            for (const Pool& pool : poolsOf(roll.whole())) {
                dice.insert(dice.end(), static_cast<std::size_t>(pool.count), pool);
            }
            Chances expected;
            enumerate(roll, dice, "", 1, expected);

            const Distribution distribution = distributionOf(roll.whole());
            for (const auto& [total, chance] : expected) {
                QVERIFY2(std::abs(distribution.exactly(total) - chance) < 1e-12, text.c_str());
            }
            QVERIFY2(momentsAgree(roll.whole()), text.c_str());
            QCOMPARE(rangeOf(roll.whole()),
                     (Range{expected.begin()->first, expected.rbegin()->first}));
        }
    }

    void explodingDiceHaveExactMoments() {
        // A d2! gives 2n + 1 with chance 1 / 2^(n + 1), so its half is geometric.
        QCOMPARE(momentsOf(sumOf("1d2!/2")).mean.exact, "1");
        QCOMPARE(momentsOf(sumOf("1d2!/2")).variance.exact, "2");
        QCOMPARE(distributionOf(sumOf("1d6!")).exactly(6), 0.0);
        QCOMPARE(distributionOf(sumOf("1d6!")).exactly(13), 1.0 / 216);
        for (const char* text : {"3d6!/4", "(2d4ro1!/3-1d6!)/2", "6d10!cs>=8", "3dF!", "100d6!"}) {
            QVERIFY2(momentsAgree(sumOf(text)), text);
        }
        QCOMPARE(rangeOf(sumOf("5-2d6!")), (Range{std::nullopt, 3}));
    }

    void largePoolsAgreeWithTheirExactMoments() {
        for (const char* text : {"1000d20/7", "100d20kh50", "100d6ro1kl99", "100d100kh3>=99"}) {
            QVERIFY2(momentsAgree(sumOf(text)), text);
        }
    }

    void anEndlessDivisionIsRefused() {
        QCOMPARE(test::refusalOf([] { momentsOf(sumOf("100d6!/1000000")); }),
                 "dice.division-too-fine");
        QCOMPARE(momentsOf(sumOf("8d6/1000000")).mean.exact, "0");
    }

    void theTableIsWithinHalfAPointOnEveryThreshold() {
        for (const char* text : {"60d6>=5", "1d2", "d%", "3d6!", "1000d20", "2d6*10-70", "7"}) {
            const Distribution original = distributionOf(sumOf(text));
            Distribution table{original.first, std::vector<double>(original.chances.size())};
            int next = 1;
            for (const auto& [from, to, total] : oneRollTable(original)) {
                QCOMPARE(from, std::exchange(next, to + 1));
                table.chances.at(static_cast<std::size_t>(total - table.first)) =
                    (to - from + 1) / 100.0;
            }
            QCOMPARE(next, 101);
            QVERIFY2(gapBetween(original, table) <= 0.005 + 1e-12, text);
        }
    }

    void readsOffThresholds() {
        const Distribution twoDice = distributionOf(sumOf("2d6"));
        QCOMPARE(twoDice.atLeast(2), 1.0);
        QCOMPARE(twoDice.atLeast(10), 6.0 / 36);
        QCOMPARE(twoDice.atLeast(13), 0.0);
        QCOMPARE(twoDice.withoutTails(0.03).first, 3);
    }
};

NAPKIN_SUITE(DistributionTest)
#include "distribution_test.moc"
