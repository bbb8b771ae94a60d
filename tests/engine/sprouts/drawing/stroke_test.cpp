#include "engine/sprouts/drawing/stroke.h"
#include "tests/support/gaps.h"
#include "tests/support/random_game.h"
#include "tests/support/suite.h"

#include <numbers>

using namespace napkin;
using namespace napkin::sprouts;

namespace {

constexpr double snap = 20'000;

Point at(double x, double y) {
    return {std::llround(x * 1000), std::llround(y * 1000)};
}

Stroke drawn(const Sheet& sheet, const Polyline& samples) {
    return readStroke(sheet, portNear(sheet, samples.front(), snap).value(), samples, snap, true);
}

QString faultOf(const Sheet& sheet, const Polyline& samples) {
    const Stroke stroke = drawn(sheet, samples);
    return stroke.fault ? stroke.fault->kind().code() : "none";
}

/// Spots 1 and 2 joined by a level line through spot 5, with spot 3 above it and spot 4 below.
Sheet barred() {
    const Sheet sheet(Drawing{.spots = {at(300, 500), at(1100, 500), at(600, 200), at(600, 800)}},
                      Variant::Normal);
    return sheet.with({0, 1, {at(300, 500), at(700, 500), at(1100, 500)}, 1});
}

} // namespace

class StrokeTest : public QObject {
    Q_OBJECT

private slots:
    void namesEachFault() {
        const Sheet sheet = barred();
        QCOMPARE(faultOf(sheet, {at(600, 200), at(600, 800)}), "sprouts.touches-line");
        QCOMPARE(faultOf(sheet, {at(600, 200), at(900, 300)}), "sprouts.ends-nowhere");
        QCOMPARE(faultOf(sheet, {at(600, 200), at(600, -5), at(300, 500)}), "sprouts.leaves-board");
        QCOMPARE(faultOf(sheet, {at(300, 500), at(400, 202), at(900, 202), at(1100, 500)}),
                 "sprouts.touches-spot");
        QCOMPARE(
            faultOf(sheet, {at(600, 200), at(900, 200), at(800, 100), at(700, 400), at(700, 500)}),
            "sprouts.touches-itself");
        QCOMPARE(faultOf(sheet, {at(700, 500), at(650, 400), at(750, 400), at(700, 500)}),
                 "sprouts.loop-needs-two");
        const Sheet full = sheet.with(*drawn(sheet, {at(600, 200), at(700, 500)}).line);
        QCOMPARE(faultOf(full, {at(600, 800), at(700, 505)}), "sprouts.ends-on-dead");
    }

    void turnsWrongWhereTheFaultIs() {
        const Stroke stroke = drawn(barred(), {at(600, 200), at(600, 800)});
        QCOMPARE_LE(std::abs(stroke.points[stroke.faultAt].y - 500000), 20000);
    }

    void testsCrossingsAfterSnapping() {
        const Sheet sheet = barred();
        // Overshooting the spot and its line is forgiven.
        QCOMPARE(faultOf(sheet, {at(600, 200), at(695, 490), at(706, 512)}), "none");
        // Stopping short is not, if a line is in the way.
        const Sheet fenced =
            sheet.with({0, 1, {at(300, 500), at(500, 492), at(1000, 492), at(1100, 500)}, 2});
        QCOMPARE(faultOf(fenced, {at(600, 200), at(700, 484)}), "sprouts.touches-line");
    }

    void readsWhatALineEncloses() {
        const Sheet sheet = barred();
        const auto enclosed = [&](double peak) {
            const Board next =
                sheet.with(*drawn(sheet, {at(300, 500), at(600, peak), at(1100, 500)}).line)
                    .board();
            return next.regions().back().size() - 1;
        };
        QCOMPARE(enclosed(100), 1);
        QCOMPARE(enclosed(300), 0);
    }

    void aShakyHandMakesTheSameMove() {
        const Sheet sheet = barred();
        const Move meant =
            sheet.read(*drawn(sheet, {at(300, 500), at(600, 100), at(1100, 500)}).line);
        Random random(5);
        for (int attempt = 0; attempt < 50; ++attempt) {
            Polyline samples;
            for (int step = 0; step <= 400; ++step) {
                const double rise = 400 * std::sin(std::numbers::pi * step / 400);
                samples.push_back(
                    at(300 + 2 * step + random.between(-4, 4), 500 - rise + random.between(-4, 4)));
            }
            const Stroke stroke = drawn(sheet, samples);
            QVERIFY(stroke.line);
            QVERIFY(sheet.read(polished(sheet, *stroke.line, Polish::KeepShape)) == meant);
        }
    }

    void aGrazedLineIsGivenRoom() {
        const Sheet sheet = barred();
        const Stroke stroke = drawn(sheet, {at(300, 500), at(400, 470), at(450, 499.998),
                                            at(600, 499.998), at(700, 450), at(1100, 500)});
        const Sheet next = sheet.with(polished(sheet, stroke.line.value(), Polish::KeepShape));
        QCOMPARE_GE(test::gapsOf(tidied(next).sheet.drawing()).line, 8);
    }

    void aSpiralLeavesTheGamePlayable() {
        const Sheet sheet(Drawing{.spots = {at(700, 500), at(1300, 500), at(100, 100)}},
                          Variant::Normal);
        Polyline samples;
        for (int step = 0; step <= 600; ++step) {
            const double angle = step * std::numbers::pi / 50;
            samples.push_back(
                at(700 + 0.6 * step * std::cos(angle), 500 + 0.6 * step * std::sin(angle)));
        }
        samples.push_back(at(1300, 500));
        const Sheet end = test::playedRandomly(sheet.with(drawn(sheet, samples).line.value()), 1);
        QCOMPARE_GE(test::gapsOf(end.drawing()).line, 8);
    }

    void scribblesAreRefusedOrSound() {
        Random random(6);
        const Sheet sheet = test::playedRandomly(Sheet(6), 3, 3);
        const std::vector<Port> ports = portsOf(sheet.board(), sheet.drawing());
        int accepted = 0;
        for (int attempt = 0; attempt < 300; ++attempt) {
            Polyline samples{random.pick(ports).tip};
            for (int left = random.between(0, 8); left > 0; --left) {
                samples.push_back({samples.back().x + random.between(-90'000, 90'000),
                                   samples.back().y + random.between(-90'000, 90'000)});
            }
            samples.push_back(random.pick(ports).tip);
            const Stroke stroke = drawn(sheet, samples);
            QVERIFY(stroke.line.has_value() != stroke.fault.has_value());
            if (stroke.line) {
                const Sheet next = sheet.with(polished(sheet, *stroke.line, Polish::KeepShape));
                QVERIFY(next.moves().back() == sheet.read(*stroke.line));
                QCOMPARE_GT(test::gapsOf(next.drawing()).line, 0);
                ++accepted;
            }
        }
        QCOMPARE_GT(accepted, 20);
    }

    void crossesAreJoinedByTheirArms() {
        const Sheet sheet(Drawing{.spots = {at(700, 500)}}, Variant::Brussels);
        const Stroke upToRight =
            drawn(sheet, {at(700, 476), at(720, 380), at(820, 480), at(724, 500)});
        const Board next = sheet.with(upToRight.line.value()).board();
        QCOMPARE(endsIn(next, 0).size(), 3);
        QCOMPARE(endsIn(next, 1).size(), 1);
        QCOMPARE(faultOf(sheet, {at(700, 476), at(650, 380), at(750, 380), at(700, 476)}),
                 "sprouts.touches-itself");
    }
};

NAPKIN_SUITE(StrokeTest)
#include "stroke_test.moc"
