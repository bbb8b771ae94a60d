#include "engine/common/random.h"
#include "engine/sprouts/solver/book.h"
#include "engine/sprouts/solver/detail/book/familiar_opening.h"
#include "engine/sprouts/solver/detail/book/leads.h"
#include "engine/sprouts/solver/detail/book/proof_book.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "engine/sprouts/solver/detail/search/convention.h"
#include "tests/engine/sprouts/solver/truth.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace napkin;
using namespace napkin::sprouts;
using solver_detail::ProofBook;

namespace {

/// Also lists the starts that had to be proven.
std::string extended(const std::string& book, std::size_t spots,
                     std::vector<std::size_t>* proven = nullptr) {
    std::string latest = book;
    std::vector<std::size_t> starts(spots);
    std::iota(starts.begin(), starts.end(), 1);
    addStartsToBook(book, starts, {.threads = 1}, [&](std::size_t start, std::string_view text) {
        latest = text;
        if (proven != nullptr) {
            proven->push_back(start);
        }
    });
    return latest;
}

QString verdictOn(const QString& book) {
    return test::refusalOf([&] { verifyBook(book.toStdString()); });
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private slots:
    void pruningKeepsEveryStartWithFewerEntries() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            const std::string book = extended(emptyBook(variant), 11);
            const std::string pruned = prunedBook(book, {.threads = 1});
            QCOMPARE_LT(verifyBook(pruned).entries, verifyBook(book).entries);
            QCOMPARE(ProofBook::headerOf(pruned).starts, ProofBook::headerOf(book).starts);
        }
    }

    void shippedBookHasThePublishedResults() {
        for (const auto& [variant, promised] :
             {std::pair(Variant::Normal, 50U), std::pair(Variant::Misere, 21U)}) {
            for (std::size_t spots = 1; spots <= 59; ++spots) {
                const std::optional<Side> winner = provenWinner(spots, variant);
                QVERIFY(winner ? winner == test::publishedWinner(spots, variant)
                               : spots > promised);
                QCOMPARE(winner.value_or(conjecturedWinner(spots, variant)),
                         conjecturedWinner(spots, variant));
                QCOMPARE(guaranteeFor(spots, variant) != Guarantee::None, winner.has_value());
            }
        }
        for (const std::size_t spots : {52U, 53U, 58U, 59U}) {
            QCOMPARE(provenWinner(spots, Variant::Normal), Side::First);
        }
        QVERIFY(shippedBook(Variant::Normal).size() + shippedBook(Variant::Misere).size() <
                10'000'000);
        QCOMPARE(guaranteeFor(10, Variant::Normal), Guarantee::Always);
        QCOMPARE(guaranteeFor(9, Variant::Misere), Guarantee::FromWinningSide);
    }

    void aStartOpensAsTheOneWithSixSpotsFewer() {
        using namespace solver_detail;
        Prover prover(Variant::Normal, &shippedProofBook(Variant::Normal), 1, 64'000'000);
        QCOMPARE(familiarOpening(prover, 51, {}), readLands("0*49.1a1a"));
        QCOMPARE(familiarOpening(prover, 64, {}), readLands("0*33.AB|0*30.AB"));
        QVERIFY2(!familiarOpening(prover, 47, {}), "It is proven.");
        QVERIFY2(!familiarOpening(prover, 54, {}), "48 spots are lost.");
    }

    void theLeadsOfAStartEndWithItsWinningMove() {
        using namespace solver_detail;
        Prover prover(Variant::Normal, &shippedProofBook(Variant::Normal), 1, 64'000'000);
        const std::vector<Sum> leads = leadsFor(45, Variant::Normal);
        QCOMPARE(leads.back(), readLands("0*43.1a1a"));
        QCOMPARE(prover.knownOutcome(leads.back()), Outcome::Loss);
        QVERIFY(leadsFor(4, Variant::Normal).empty());
        QVERIFY(leadsFor(45, Variant::Misere).empty());
    }

    void brusselsSproutsIsWonByTheFirstPlayerOnOddStarts() {
        QCOMPARE(provenWinner(1, Variant::Brussels),
                 test::bruteForceWinner(Board(1, Variant::Brussels)));
        QCOMPARE(provenWinner(7, Variant::Brussels), Side::First);
        QCOMPARE(provenWinner(8, Variant::Brussels), Side::Second);
    }

    void buildResumesWhereItStopped() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            std::vector<std::size_t> proven;
            const std::string book = extended(extended(emptyBook(variant), 5), 7, &proven);
            QCOMPARE(proven, (std::vector<std::size_t>{6, 7}));
            const BookSummary summary = verifyBook(book);
            QCOMPARE(summary.variant, variant);
            QCOMPARE(summary.starts, 7U);
        }
    }

    void anyAlteredValueOrResultFailsVerification() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            const QStringList lines =
                QString::fromStdString(extended(emptyBook(variant), 4)).trimmed().split('\n');
            QCOMPARE(verdictOn(lines.join('\n')), "accepted");
            for (qsizetype index = 1; index < lines.size(); ++index) {
                QStringList altered = lines;
                QString& line = altered[index];
                if (line.startsWith("start")) {
                    line = line.left(8) + (line.endsWith("first") ? "second" : "first");
                    QCOMPARE(verdictOn(altered.join('\n')), "book.unproven-start");
                } else if (!line.startsWith("tree") && !line.startsWith("pendant")) {
                    line.back() = line.back() == '0' ? '1' : '0';
                    QCOMPARE(verdictOn(altered.join('\n')), "book.unproven-entry");
                }
            }
        }
    }

    /// The positions share lands, whose moves are kept in part, in full, or not at all.
    void keptMovesGiveJustTheOptionsOfAPart() {
        using namespace solver_detail;
        const auto trees = std::make_shared<ReducedTrees>();
        const auto keeping = makeConvention(Variant::Misere, trees);
        const Heartbeat heartbeat = [] {};
        Random random(1);
        for (int round = 0; round < 3; ++round) {
            for (const char* position : {"0*4+0*2", "0*4", "0*4+0*4", "0*4+0*5", "0*5+0*3"}) {
                const Sum sum = keeping->sumOf(readLands(position), heartbeat);
                keeping->forEachOption(
                    sum[0], [&](const Sum&) { return random.below(4) > 0; }, heartbeat);
                const auto fresh = makeConvention(Variant::Misere, trees, {.cacheBytes = 0});
                QVERIFY(optionsOf(*keeping, sum[0], heartbeat) ==
                        optionsOf(*fresh, sum[0], heartbeat));
            }
        }
    }

    void damagedBooksAreRefusedWithTheCause() {
        const QString normal = "napkin-sprouts-book 1 normal\n";
        const QString misere = "napkin-sprouts-book 1 misere\n";
        QCOMPARE(verdictOn(normal + "1 1\r\n"), "accepted");
        QCOMPARE(verdictOn(""), "book.not-a-book");
        QCOMPARE(verdictOn("napkin-sprouts-book 4 normal\n"), "book.newer-version");
        QCOMPARE(verdictOn(normal + "1\n"), "book.bad-line");
        QCOMPARE(verdictOn(normal + "1 64\n"), "book.bad-line");
        QCOMPARE(verdictOn(normal + "1 1\n1 1\n"), "book.bad-line");
        QCOMPARE(verdictOn(normal + "1 1\n22 1\n"), "book.bad-line");
        QCOMPARE(verdictOn(normal + "1+0 1\n"), "book.misspelt-entry");
        QCOMPARE(verdictOn(normal + "1+#2 1\n"), "book.misspelt-entry");
        QCOMPARE(verdictOn(normal + "1x 1\n"), "book.misspelt-entry");
        QCOMPARE(verdictOn(normal + "0*9 1\n"), "book.unproven-entry");
        QCOMPARE(verdictOn(normal + "start 9 first\n"), "book.unproven-start");
        QCOMPARE(verdictOn(misere + "tree 2\n"), "book.bad-line");
        QCOMPARE(verdictOn(misere + "tree 0\n"), "book.bad-tree");
        QCOMPARE(verdictOn(misere + "#8 0\n"), "book.misspelt-entry");
        for (const char* entry : {"#0", "#3", "#2x", "#2+", "+#2", "0*4#2", "#2+0*4", "!"}) {
            QCOMPARE(verdictOn(misere + "tree 0 1\n" + entry + " 0\n"), "book.misspelt-entry");
        }
    }

    void aRuleForAPendantIsProvenToo() {
        for (const char* variant : {"normal", "misere"}) {
            const auto verdictOnRule = [&](const QString& rule) {
                return verdictOn(
                    QString("napkin-sprouts-book 3 %1\npendant %2\n").arg(variant, rule));
            };
            QCOMPARE(verdictOnRule("0*3.A|A1 0*3.A|A2 1"), "accepted");
            QCOMPARE(verdictOnRule("1B|B.0.0.0 0*3.A|2A 1"), "accepted");
            QCOMPARE(verdictOnRule("0*3.A|A1 0*3.A|A2 0"), "book.unproven-pendant");
            QCOMPARE(verdictOnRule("0*3.A|A2 0*3.2 1"), "book.unproven-pendant");
            QCOMPARE(verdictOnRule("0*3.A|A1 0*3.A|Ax 1"), "book.bad-line");
            // Twice, with more lives, too large, not on a stem, and cut short.
            for (const char* rule :
                 {"0*3.A|A1 0*3.A|A2 1\npendant 0*3.A|1A 0*3.A|A2 1", "0*3.A|A2 0*3.A|A1 1",
                  "0*3.A|0*3.A 0*3.A|A2 0", "0*2.A|A1 0*2.A|A2 1", "0*3.A2|A1 0*3.A2|A2 1",
                  "0*3.A|A1 0*3 1", "0*3.A|A1 0*3.1 1", "0*3.A|A1 0*3.A|A2", "0*3.A|A1"}) {
                QCOMPARE(verdictOnRule(rule), "book.bad-line");
            }
        }
    }

    void aBookWithoutRulesGrowsWithoutThem() {
        const std::string book = extended("napkin-sprouts-book 2 misere\n", 7);
        QVERIFY(ProofBook(book).pendants().rules().empty());
        QCOMPARE(verifyBook(book).starts, 7U);
    }

    void anEntryMayRepeatTheStartOfTheOneBefore() {
        const QString normal = "napkin-sprouts-book 2 normal\n";
        QCOMPARE(verdictOn(normal + "0 1 1\n1 2 0\n"), "accepted");
        QCOMPARE(verdictOn(normal + "0 1 1\n1 2 1\n"), "book.unproven-entry");
        QCOMPARE(verdictOn(normal + "0 1 1\n2 2 0\n"), "book.bad-line");
        QCOMPARE(verdictOn(normal + "1 1\n"), "book.bad-line");
    }

    void anySpellingOfAnEntryServes() {
        const std::string book = "napkin-sprouts-book 2 normal\nstart 1 second\n0 22 1\n0 0 0\n";
        QCOMPARE(verifyBook(book).entries, 2U);
        for (const auto source : {ProofBook::Source::Anywhere, ProofBook::Source::Shipped}) {
            const ProofBook read(book, source);
            QCOMPARE(read.entries().valueOf(solver_detail::readLands("1")), 1);
        }
    }

    void theQuickReadingOfShippedBooksGivesCanonicalKeys() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            const ProofBook& book = solver_detail::shippedProofBook(variant);
            solver_detail::EntrySpelling spelling = book.spelling();
            for (std::size_t index = 0; index < book.entries().size(); index += 7) {
                const std::string_view part = book.entries()[index].part;
                QVERIFY(spelling.keyOf(spelling.textOf(part)) == part);
            }
        }
    }

    void theQuickReadingKnowsLettersPastTheAlphabet() {
        std::string small;
        std::string capitals;
        for (int letter = 27; letter < 55; ++letter) {
            small += "(" + std::to_string(letter) + ")1";
            capitals += "{" + std::to_string(letter) + "}";
        }
        solver_detail::EntrySpelling spelling(Variant::Normal, 0);
        const std::string key =
            spelling.keyOf(small + small + ".0*2." + capitals + "|0." + capitals);
        QVERIFY(spelling.keyAsSpelt(spelling.textOf(key)) == key);
    }

    void singleStartsCanBeAdded() {
        std::string book;
        const std::vector<std::size_t> starts{8, 5};
        addStartsToBook(emptyBook(Variant::Normal), starts, {.threads = 1},
                        [&](std::size_t /*spots*/, std::string_view text) { book = text; });
        QVERIFY(book.starts_with("napkin-sprouts-book 3 normal\nstart 5 first\nstart 8 second\n"));
        QCOMPARE(verifyBook(book).starts, 2U);
    }
};

NAPKIN_SUITE(BookTest)
#include "book_test.moc"
