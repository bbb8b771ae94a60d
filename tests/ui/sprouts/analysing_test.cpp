#include "engine/sprouts/solver/solver.h"
#include "tests/support/suite.h"
#include "tests/ui/sprouts/sprouts_table.h"
#include "ui/common/look.h"
#include "ui/sprouts/match/chances.h"
#include "ui/sprouts/match/review.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolTip>

using namespace napkin;
using namespace napkin::sprouts;
using test::SproutsTable;

namespace {

/// Two spots are the second player's game, yet here the first player wins it.
constexpr auto gameThrownAway = "2+ 1(3)2 1(4)2 1(5)3 2(6@5)4 5(7)6 I";

/// As a screen reader hears them.
QStringList rowsOf(const SproutsTable& table) {
    const QAbstractItemModel& list = *table.moveList().model();
    QStringList rows;
    for (int row = 0; row < list.rowCount(); ++row) {
        rows << list.index(row, 0).data(Qt::AccessibleTextRole).toString().simplified();
    }
    return rows;
}

bool isLostForTheNext(const Board& board) {
    return Solver({.useBook = false}).normalOutcome(positionOf(board)) == Outcome::Loss;
}

} // namespace

class AnalysingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::keptGames().removeRecursively(); }

    void aTriedMoveBecomesAVariation() {
        SproutsTable table;
        table.start("4+ 1(5)2 3(6)4 5(7)6");
        table.trigger("toStart");
        table.trigger("stepOn");
        table.type("3(6)3");
        QVERIFY(table.restsAfter(2));
        const QStringList tried{"Start", "1. 1(5)2", "2. 3(6)4", "2. 3(6)3, in a variation",
                                "3. 5(7)6"};
        QTRY_COMPARE(rowsOf(table), tried);

        table.trigger("promote");
        QCOMPARE(rowsOf(table).mid(2),
                 QStringList({"2. 3(6)3", "2. 3(6)4, in a variation", "3. 5(7)6, in a variation"}));
        table.moveList().setCurrentIndex(table.moveList().model()->index(3, 0));
        table.trigger("deleteMoves");
        QCOMPARE(table.match.tree().size(), 5);
        table.tab.findChild<QPushButton*>("confirmDelete")->click();
        QCOMPARE(rowsOf(table), QStringList({"Start", "1. 1(5)2", "2. 3(6)3"}));
    }

    void theUserMovesForTheComputerUntilItIsSeatedAgain() {
        SproutsTable table;
        table.start("5+", {std::nullopt, Level::Perfect});
        table.trigger("analyse");
        table.type("1(6)2");
        QVERIFY(table.restsAfter(1));
        QCOMPARE(table.label("headline"), "Second player’s turn");
        table.clickOn("hint");
        QTRY_VERIFY(!table.view.picture().overlay.ghost.empty());
        table.draw({table.spot(3), table.spot(4)});
        QVERIFY(table.restsAfter(2));
        table.trigger("undo");
        QCOMPARE(table.match.movesShown(), 1);
        table.trigger("playFromHere");
        QVERIFY(table.restsAfter(2));
        QCOMPARE(table.label("headline"), "Your turn");
    }

    void playingOnFromARecordSeatsTheComputerOpposite() {
        SproutsTable table;
        table.start("4+ 1(5)2");
        table.trigger("analyse");
        table.trigger("playFromHere");
        QVERIFY(table.match.seats().first == Level::Perfect && table.match.awaitsPerson());
    }

    void theListMarksEachPositionAndEachMistake() {
        SproutsTable table;
        table.start(gameThrownAway);
        table.trigger("analyse");
        QTRY_COMPARE(table.label("proven"), "6 of 6 proven");
        const QStringList rows = rowsOf(table);
        QCOMPARE(rows[0], "Start, The second player is winning");
        QVERIFY(!table.tab.findChild<QLabel*>("proven")->isVisible());
        const std::vector<Board> boards = boardsOfRecord(gameThrownAway);
        for (std::size_t move = 1; move < boards.size(); ++move) {
            const bool moverWins = isLostForTheNext(boards[move]);
            const bool changes = !moverWins && !isLostForTheNext(boards[move - 1]);
            QCOMPARE(
                rows[static_cast<qsizetype>(move)].section(", ", 1),
                QString("The %1 player is winning%2")
                    .arg(moverWins == (move % 2 == 1) ? "first" : "second", changes ? " now" : ""));
        }
    }

    void tracingTheReviewsDottedLinePlaysIt() {
        SproutsTable table;
        table.start(gameThrownAway, {std::nullopt, Level::Easy});
        table.clickOn("review");
        QTRY_VERIFY(!table.view.picture().overlay.ghost.empty());
        QVERIFY(!table.view.picture().overlay.mistake.empty());
        QVERIFY(table.label("commentary").contains("threw away a win"));
        const std::size_t before = table.match.movesShown();
        QCOMPARE(before % 2, 1);
        table.traceDottedLine();
        QVERIFY(table.restsAfter(before + 1));
        QVERIFY(isLostForTheNext(table.match.board()));
        QCOMPARE(table.match.tree().size(), 7);
    }

    void thinkingLongerGoesOnUntilItIsStopped() {
        SproutsTable table;
        table.start("30- 1(31)2");
        table.trigger("analyse");
        table.trigger("thinkLonger");
        QTRY_VERIFY_WITH_TIMEOUT(!table.label("proven").endsWith(" 0 s"), 60'000);
        QCOMPARE(table.tab.review().effort(), ui::Review::Effort::UntilStopped);
        table.trigger("thinkLonger");
        QCOMPARE(table.tab.review().effort(), ui::Review::Effort::None);
        QCOMPARE(table.label("proven"), "0 of 2 proven");
    }

    void anEstimateIsRoundedAndNeverCertain() {
        QCOMPARE(ui::percentFor(Side::First, {0.99}), 95);
        QCOMPARE(ui::percentFor(Side::Second, {0.99}), 5);
        QCOMPARE(ui::percentFor(Side::Second, {0.16}), 85);
        QVERIFY(ui::isUnclear({0.39}) && !ui::isUnclear({0.36}));
    }

    void anOpenPositionIsEstimatedAndNoMistake() {
        SproutsTable table;
        table.start("30- 1(31)2 3(32)4");
        table.trigger("analyse");
        const ui::Review& review = table.tab.review();
        QTRY_VERIFY_WITH_TIMEOUT(review.estimateAt(table.match.node()), 60'000);
        QCOMPARE(rowsOf(table).filter("(estimated, not proven)").size(), 3);
        QCOMPARE(review.provenCount(), 0);
        QVERIFY(review.beforeMistakes().empty());
        const QModelIndex start = table.moveList().model()->index(0, 0);
        QVERIFY(start.data(Qt::ToolTipRole).toString().contains("not proven"));

        table.start(gameThrownAway);
        table.trigger("analyse");
        QTRY_COMPARE(review.provenCount(), 6);
        QVERIFY(rowsOf(table).filter("estimated").isEmpty());
    }

    void theGraphShowsTheLineAndGoesToAMove() {
        SproutsTable table;
        table.start(gameThrownAway);
        auto& graph = *table.tab.findChild<QWidget*>("graph");
        QVERIFY(!graph.isVisible());
        table.trigger("analyse");
        QTRY_VERIFY(graph.accessibleDescription().contains("proven: 6 of 6. Move "));
        QVERIFY(graph.isVisible());
        // The second player is winning at the start, and the first at the end.
        const QImage picture = graph.grab().toImage();
        QCOMPARE(picture.pixelColor(1, picture.height() - 3), ui::seriesColour(1, graph.palette()));
        QCOMPARE(picture.pixelColor(picture.width() - 2, 2), ui::seriesColour(0, graph.palette()));
        const QPoint secondMove(graph.width() * 5 / 12, 5);
        QTest::mouseClick(&graph, Qt::LeftButton, {}, secondMove);
        QCOMPARE(table.match.movesShown(), 2);
        QMouseEvent pointing(QEvent::MouseMove, secondMove, graph.mapToGlobal(secondMove),
                             Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&graph, &pointing);
        QVERIFY(QToolTip::text().contains("is winning"));
    }

    void openMovesAreRankedAndAPickedOneGetsItsChance() {
        SproutsTable table;
        table.start("30-");
        table.trigger("analyse");
        table.clickOn("showWinning");
        auto& list = *table.tab.findChild<QListWidget*>("winningMoves");
        QTRY_VERIFY_WITH_TIMEOUT(list.count() > 0, 60'000);
        QCOMPARE(list.count(), 12);
        QVERIFY(table.label("winningShare").startsWith("Proven to win: 0. Still open: 16 of 16."));
        for (int row = 0, best = 95; row < list.count(); ++row) {
            const int percent = list.item(row)->text().section('%', 0, 0).mid(1).toInt();
            QVERIFY(percent >= 5 && percent <= best && list.item(row)->font().italic());
            best = percent;
        }
        table.click(table.spot(1));
        table.click(table.spot(2));
        QTRY_VERIFY_WITH_TIMEOUT(table.label("prompt").contains("(estimated, not proven)"), 60'000);
    }

    void winningMovesAreListedDrawnAndPlayed() {
        SproutsTable table;
        table.start("4+");
        table.trigger("analyse");
        table.clickOn("showWinning");
        auto& list = *table.tab.findChild<QListWidget*>("winningMoves");
        QTRY_VERIFY(list.count() > 0);
        QStringList winning;
        for (const char* move : {"1(5)2", "1(5)1", "1(5)1[2]"}) {
            if (isLostForTheNext(Board(4).after(readMove(Board(4), move)))) {
                winning << move;
            }
        }
        QCOMPARE(list.count(), winning.size());
        QVERIFY(table.label("winningShare")
                    .startsWith(QString("Winning: %1 of 3 ").arg(winning.size())));
        list.setCurrentRow(0);
        QTRY_VERIFY(!table.view.picture().overlay.ghost.empty());
        QTest::keyClick(&list, Qt::Key_Return);
        QVERIFY(table.restsAfter(1));
        QVERIFY(isLostForTheNext(table.match.board()));
    }

    void aPickedMoveIsJudged() {
        SproutsTable table;
        table.start("2+");
        table.trigger("analyse");
        table.clickOn("showWinning");
        QTRY_VERIFY(table.label("winningShare").startsWith("Winning: 0 of"));
        table.click(table.spot(1));
        table.click(table.spot(2));
        QTRY_VERIFY(table.label("prompt").startsWith("This move loses."));
    }

    void steppingInksEachLineAndReplayRunsToTheEnd() {
        SproutsTable table;
        table.start("3+ 1(4)2 3(5)3");
        table.tab.findChild<QAction*>("animate")->setChecked(true);
        table.trigger("toStart");
        table.trigger("stepOn");
        QCOMPARE(table.match.phase(), ui::Match::Phase::Replaying);
        QCOMPARE_LT(table.match.animation().inkedShare(), 1);
        table.trigger("replay");
        QVERIFY(table.restsAfter(2));
        QVERIFY(!table.tab.findChild<QAction*>("replay")->isChecked());
    }

    void aCommentStaysWithItsMove() {
        SproutsTable table;
        table.start("3+ 1(4)2 3(5)3");
        table.trigger("stepBack");
        table.trigger("comment");
        auto& comment = *table.tab.findChild<QPlainTextEdit*>();
        QTest::keyClicks(&comment, "<b>solid</b>");
        table.trigger("stepOn");
        QCOMPARE(comment.toPlainText(), "");
        table.trigger("copy");
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "3+ 1(4)2 {<b>solid</b>} 3(5)3");
    }

    void undoAfterATypedMoveTakesBackTheMove() {
        SproutsTable table;
        table.start("3+");
        QVERIFY(QTest::qWaitForWindowActive(&table.tab));
        auto* field = table.tab.findChild<QLineEdit*>();
        table.trigger("typeMove");
        table.type("1(4)2");
        QVERIFY(table.restsAfter(1));
        QTest::keyClick(field, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(table.record(), "3+");
        QCOMPARE(field->text(), "");
    }
};

NAPKIN_SUITE(AnalysingTest)
#include "analysing_test.moc"
