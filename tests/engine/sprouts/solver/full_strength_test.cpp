#include "engine/sprouts/solver/analysis.h"
#include "engine/sprouts/solver/book.h"
#include "engine/sprouts/solver/detail/play/analyst.h"
#include "tests/engine/sprouts/solver/truth.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <numeric>

using namespace napkin;
using namespace napkin::sprouts;

namespace {

std::vector<std::size_t> playableStartsInTheBook(Variant variant) {
    std::vector<std::size_t> starts;
    for (std::size_t spots = 1; spots <= mostStartingSpots(variant); ++spots) {
        if (provenWinner(spots, variant)) {
            starts.push_back(spots);
        }
    }
    return starts;
}

/// Plays the winning side from the book against random replies, until no part is left to look up.
bool staysInTheBook(Board board, solver_detail::Analyst& analyst, Random& random) {
    const std::optional<Side> winner = provenWinner(board.startingSpots(), board.variant());
    while (!analyst.prover().sumOf(solver_detail::canonicalLandsOf(board), {}).empty()) {
        solver_detail::Budget nothing{0};
        solver_detail::MoveList list = analyst.listMoves(board, {});
        list.shuffle(random);
        const std::optional<std::size_t> winning = analyst.judge(list, nothing, {}).winning;
        if (board.toMove() != winner) {
            board = board.after(list.entries.front().move);
        } else if (winning && analyst.prover().isLostByBook(list.entries[*winning].sum)) {
            board = board.after(list.entries[*winning].move);
        } else {
            return false;
        }
    }
    return true;
}

} // namespace

class FullStrengthTest : public QObject {
    Q_OBJECT

private slots:
    void searchFindsThePublishedResults() {
        Solver solver({.useBook = false});
        for (std::size_t spots = 1; spots <= 17; ++spots) {
            QCOMPARE(solver.normalOutcome(positionOf(Board(spots))) == Outcome::Win,
                     test::publishedWinner(spots, Variant::Normal) == Side::First);
        }
        for (const test::Row& row : test::readTable("sprouts_hard.tsv")) {
            QCOMPARE(solver.normalOutcome(row[0]) == Outcome::Win, row[1] == "win");
        }
        for (std::size_t spots = 1; spots <= 12; ++spots) {
            QCOMPARE(solver.misereOutcome(positionOf(Board(spots))) == Outcome::Win,
                     test::publishedWinner(spots, Variant::Misere) == Side::First);
        }
    }

    /// With their pendants spelt out, these books have over 7,000 and 16,000 entries.
    void booksFromNothingAreSmall() {
        for (const auto& [variant, spots] :
             {std::pair(Variant::Normal, 21U), std::pair(Variant::Misere, 16U)}) {
            std::vector<std::size_t> starts(spots);
            std::iota(starts.begin(), starts.end(), 1);
            std::string book;
            addStartsToBook(emptyBook(variant), starts, {.threads = 1},
                            [&](std::size_t /*spots*/, std::string_view text) { book = text; });
            QCOMPARE_LT(verifyBook(book).entries, 6'000U);
        }
    }

    void perfectWinsEveryStartInTheBook() {
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            for (const std::size_t spots : playableStartsInTheBook(variant)) {
                for (const Level level : {Level::Random, Level::Medium}) {
                    Player perfect(Level::Perfect, spots);
                    Player other(level, 100 + spots);
                    const Side side = *provenWinner(spots, variant);
                    QCOMPARE(side == Side::First
                                 ? test::playOut(Board(spots, variant), perfect, other)
                                 : test::playOut(Board(spots, variant), other, perfect),
                             side);
                }
            }
        }
    }

    void theBookAnswersEveryReplyWithoutSearch() {
        Random random(11);
        for (const Variant variant : {Variant::Normal, Variant::Misere}) {
            solver_detail::Analyst analyst(variant, 1);
            for (const std::size_t spots : playableStartsInTheBook(variant)) {
                for (int game = 0; game < 10; ++game) {
                    QVERIFY(staysInTheBook(Board(spots, variant), analyst, random));
                }
            }
        }
    }

    void eachLevelBeatsTheOneBefore() {
        for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
            const Level weaker = ladder.at(rung - 1);
            const Level stronger = ladder.at(rung);
            Player weak(weaker, 1);
            Player strong(stronger, 2);
            int wins = 0;
            for (std::size_t game = 0; game < 200; ++game) {
                const Board start(5 + game / 2 % 2);
                const bool won = game % 2 == 0 ? test::playOut(start, strong, weak) == Side::First
                                               : test::playOut(start, weak, strong) == Side::Second;
                wins += won ? 1 : 0;
            }
            QCOMPARE_GT(wins, 105);
            QCOMPARE_LT(wins, 175);
        }
    }

    void aGuessIsNotCalledAProof() {
        const Board start(23, Variant::Misere);
        Player perfect(Level::Perfect, 1);
        const Choice choice = perfect.choose(start);
        QVERIFY(start.allows(choice.move) && !choice.provenWin);
    }

    void beyondItsReachTheCoachSaysSo() {
        const Board board = Board(32, Variant::Misere).after({0, {0}, {1}});
        const Advice advice = Analysis(board.variant()).advise(board);
        QVERIFY(!advice.winner);
        QVERIFY(board.allows(advice.hint->move) && !advice.hint->provenWin);
    }
};

NAPKIN_SUITE(FullStrengthTest)
#include "full_strength_test.moc"
