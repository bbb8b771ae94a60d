#include "engine/sprouts/record/detail/meaning.h"
#include "engine/sprouts/record/detail/spelling.h"
#include "engine/sprouts/record/notation.h"
#include "engine/sprouts/rules/moves.h"
#include "tests/support/records.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

using namespace napkin;
using namespace napkin::sprouts;

namespace {

Board afterMoves(std::size_t spots, const QString& moves) {
    Board board(spots);
    for (const QString& move : moves.split(' ')) {
        board = board.after(readMove(board, move.toStdString()));
    }
    return board;
}

/// The live spots of each live region, such as "1 2 | 2 3".
QString liveRegions(const Board& board) {
    QStringList regions;
    for (std::size_t region = 0; region < board.regions().size(); ++region) {
        QStringList spots;
        for (const Spot spot : record_detail::liveSpotsIn(board, region)) {
            spots << QString::number(spot + 1);
        }
        if (board.isLive(region)) {
            regions << spots.join(' ');
        }
    }
    regions.sort();
    return regions.join(" | ");
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void listsCutOffWholeBoundaries() {
        QCOMPARE(liveRegions(afterMoves(5, "1(6)2 3(7)3[1,4]")), "1 2 3 4 6 7 | 3 5 7");
        QCOMPARE(liveRegions(afterMoves(4, "1(5)2 1(6)1[2,3]")), "2 3 5 6 | 4 6");
        QCOMPARE(liveRegions(afterMoves(4, "1(5)2 1(6)1[3]")), "2 4 5 6 | 3 6");
    }

    void aBareMoveTakesTheEmptierRegion() {
        QCOMPARE(liveRegions(afterMoves(4, "1(5)1[2] 1(6)5")), "2 6 | 3 4");
        QCOMPARE(liveRegions(afterMoves(4, "1(5)1[2] 1(6@3)5")), "2 | 3 4 6");
    }

    void aMarkTakesTheOtherSideOrArc() {
        const QString start = "1(5)2 5(6)3 ";
        QCOMPARE(liveRegions(afterMoves(4, start + "1(7)2[4]")), "1 2 3 6 7 | 1 2 4 7");
        QCOMPARE(liveRegions(afterMoves(4, start + "1(7)2![4]")), "1 2 3 4 6 7 | 1 2 7");
        const Board path = afterMoves(3, "1(4)2");
        QVERIFY(readMove(path, "3(5)4").to != readMove(path, "3(5)!4").to);
        QVERIFY(readMove(path, "3(5)!4").to == readMove(path, "4!(5)3").from);
    }

    void whatIsWrittenReadsBack() {
        Random random(1);
        for (std::size_t game = 0; game < 150; ++game) {
            Board played(1 + game % 12);
            Board read = played;
            while (!played.isOver()) {
                const Move move = randomMove(played, random);
                read = read.after(
                    readMove(read, toString(record_detail::plainestSpelling(played, move, read))));
                played = played.after(move);
                QCOMPARE(liveRegions(read), liveRegions(played));
            }
        }
    }

    void readsRecordsAsPeopleTypeThem() {
        for (const char* typed :
             {"6- [North (jr), South] 1(7)2? 3(8)3[4-5] 1(9)6 I (resigned)",
              "\ufeff6\u2013\r\n1(7)2\r\n3(8)3[4\u20135]\r\n1(9)6 II\r\n",
              "6\u2212 (North*, South)\u00a01. 1(7)2, 2. 3(8)3 [5, 4], 3. 1 (9) 6 I",
              "6-\n1) 1(7)2\n2) 3(8)3[4,5]\n3\t1(9)6"}) {
            QCOMPARE(test::recordOf(test::sheetAfter(typed)), "6- 1(7)2 3(8)3[4,5] 1(9)6");
        }
        QCOMPARE(test::recordOf(test::sheetAfter("1+ 1(2)1 1(3)2")), "1+ 1(2)1 1(3)2 II");
    }

    void namesWhatIsWrong() {
        for (const auto& [record, code] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "record-start"},
                 {"1(3)2", "record-start"},
                 {"51+", "spot-count"},
                 {"2+ 1(3", "record-syntax"},
                 {"2+ 1(3)2 7", "record-syntax"},
                 {"2+ (names", "record-syntax"},
                 {"2+ 1(3)99999999999999999999", "record-number"},
                 {"2+ 1(4)2", "move-new-spot"},
                 {"2+ 1(3)5", "move-no-spot"},
                 {"2+ 1(3)2 3(4)3", "move-no-life"},
                 {"3+ 1(4)1[2] 2(5)3", "move-apart"},
                 {"3+ 1(4)1[2] 2(5)2[3]", "move-unfit"}}) {
            QCOMPARE(test::refusalOf([text = record] { importRecord(text); }),
                     QString("sprouts.") + code);
        }
    }
};

NAPKIN_SUITE(NotationTest)
#include "notation_test.moc"
