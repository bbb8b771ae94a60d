#include "engine/common/random.h"
#include "engine/sprouts/solver/book.h"
#include "tests/engine/sprouts/solver/plain_checker.h"
#include "tests/engine/sprouts/solver/truth.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace napkin;
using namespace napkin::sprouts;

/// `verifyBook` shares its moves and its canonical form with the solver, so it would pass a fault
/// in either. `NAPKIN_BOOK_SAMPLE` sets how many entries of each book are drawn, and
/// `NAPKIN_WHOLE_BOOK=normal` or `misere` has one checked in full.
class IndependentCheckTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t portion = 10'000;

    static Variant wholeBook() {
        return qgetenv("NAPKIN_WHOLE_BOOK") == "misere" ? Variant::Misere : Variant::Normal;
    }

    static void check(Variant variant, int mostSpots) {
        test::PlainChecker checker(shippedBook(variant));
        QVERIFY(!checker.rules().empty());
        for (test::PlainPendants::Rule rule : checker.rules()) {
            QVERIFY(checker.holds(rule));
            rule.heap ^= 1;
            QVERIFY(!checker.holds(rule));
        }
        for (int spots = 1; spots <= mostSpots; ++spots) {
            QCOMPARE(checker.isStartWon(spots),
                     test::publishedWinner(static_cast<std::size_t>(spots), variant) ==
                         Side::First);
        }
        int checked = 0;
        for (; const auto entry = checker.takeUncheckedEntry(); ++checked) {
            QVERIFY2(checker.holds(*entry), std::string(*entry).c_str());
        }
        qInfo("The starts to %d spots rest on %d entries.", mostSpots, checked);

        Random random(1);
        const int sample = std::max(500, qEnvironmentVariableIntValue("NAPKIN_BOOK_SAMPLE"));
        for (int count = 0; count < sample; ++count) {
            std::string entry(random.pick(checker.entries()));
            QVERIFY2(checker.holds(entry), entry.c_str());
            entry.back() ^= 1;
            QVERIFY2(!checker.holds(entry), entry.c_str());
        }
    }

private slots:
    void theNormalBookHolds() { check(Variant::Normal, 6); }
    void theMisereBookHolds() { check(Variant::Misere, 6); }

    /// In portions, since a checker remembers every land that it meets.
    void theWholeBookHolds_data() {
        if (qEnvironmentVariableIsEmpty("NAPKIN_WHOLE_BOOK")) {
            QSKIP("This takes up to ten minutes.");
        }
        QTest::addColumn<std::size_t>("first");
        const std::size_t count = test::PlainChecker(shippedBook(wholeBook())).entries().size();
        for (std::size_t first = 0; first < count; first += portion) {
            QTest::addRow("%zu", first) << first;
        }
    }

    void theWholeBookHolds() {
        QFETCH(const std::size_t, first);
        test::PlainChecker checker(shippedBook(wholeBook()));
        for (const test::PlainPendants::Rule& rule : checker.rules()) {
            QVERIFY(first > 0 || checker.holds(rule));
        }
        for (std::size_t spots = 1; first == 0 && spots <= 64; ++spots) {
            if (const std::optional<Side> winner = provenWinner(spots, wholeBook())) {
                QCOMPARE(checker.isStartWon(static_cast<int>(spots)), winner == Side::First);
            }
        }
        for (const std::string& entry :
             checker.entries() | std::views::drop(first) | std::views::take(portion)) {
            QVERIFY2(checker.holds(entry), entry.c_str());
        }
    }
};

NAPKIN_SUITE(IndependentCheckTest)
#include "independent_check_test.moc"
