#include "tests/support/run_cli.h"
#include "tests/support/suite.h"

using napkin::test::runCli;

class DiceCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachLineOfInput() {
        const auto result = runCli({"dice"}, "\xef\xbb\xbf"
                                             "10 6 10\r\n10\t6\t4\n10, 6, 3\n10 6 2\n10 6 1");
        QCOMPARE(result.out, "10d6\n2d6*2+2d6+14\n1d6*3+1d6+21\n1d6*3+1d6+21\n"
                             "I AM A SEXY SHOELESS GOD OF WAR!\n");
        QCOMPARE(result.status, 0);
    }

    void mixesDice() { QCOMPARE(runCli({"dice", "7 4 3", "--mixed"}).out, "3d6+7\n"); }

    void simplifiesARoll() {
        QCOMPARE(runCli({"dice", "28 (8d6) fire damage", "--max-dice", "4"}).out,
                 "(2d6*2+14)[fire]\n");
    }

    void printsExactMoments() {
        QCOMPARE(runCli({"dice", "--stats", "--", "-1d4 + 10"}).out, "-1d4+10\t15/2\t5/4\n");
    }

    void aRefusalLeavesAnEmptyLine() {
        const auto result = runCli({"dice", "--stats"}, "ld6\nd2\n");
        QCOMPARE(result.out, "\n1d2\t3/2\t1/4\n");
        QVERIFY(result.err.contains("line 1") && result.err.contains("1d6"));
        QCOMPARE(result.status, 1);
    }

    void tellsRefusalFromWrongUsage() {
        QCOMPARE(runCli({"dice", "200 6 101"}).status, 1);
        QCOMPARE(runCli({"dice", "10 6"}).status, 1);
        QCOMPARE(runCli({"dice", "8d6", "--max-dice", "0"}).status, 1);
        QCOMPARE(runCli({"dice", "8d6", "--max-dice", "few"}).status, 2);
        QCOMPARE(runCli({"dice", "8d6", "--max-dice", "4", "--stats"}).status, 2);
    }
};

NAPKIN_SUITE(DiceCommandTest)
#include "dice_command_test.moc"
