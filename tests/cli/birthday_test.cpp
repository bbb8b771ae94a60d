#include "tests/support/run_cli.h"
#include "tests/support/suite.h"

using napkin::test::runCli;

class BirthdayTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheFractionAndTheNearestDouble() {
        QCOMPARE(runCli({"birthday", "2, 4"}).out, "795341/48627125 (0.016355912466550306)\n");
        QCOMPARE(runCli({"birthday", "2 3", "--days", "7"}).out, "19/49 (0.3877551020408163)\n");
        QCOMPARE(runCli({"birthday"}, "5,4\n2,366\n").out, "0/1 (0)\n1/1 (1)\n");
    }

    void printsTheDecimalAlone() {
        QCOMPARE(runCli({"birthday", "200, 200", "--decimal"}).out, "1.2697551213542968e-510\n");
    }

    void answersTheReverseQuestion() {
        QCOMPARE(runCli({"birthday", "--share", "10", "--chance", "1/2"}).out, "1181\n");
        QCOMPARE(runCli({"birthday", "--share", "2", "--chance", "0.5", "--days", "2^64"}).out,
                 "5056937541\n");
    }

    void pointsToTheDecimalPastTheLimitOfFractions() {
        const auto result = runCli({"birthday", "1000, 332000"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.out.isEmpty() && result.err.contains("--decimal"));
    }

    void answersTheRestAfterARefusedLine() {
        const auto result = runCli({"birthday"}, "\xef\xbb\xbf"
                                                 "3, 3\r\n2, many\r\n\xff\r\n1\t1");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "1/133225 (7.5060987051979735e-06)\n\n\n1/1 (1)\n");
        QVERIFY(result.err.contains("line 2") && result.err.contains("many"));
    }

    void tellsWrongUsageFromARefusal() {
        QCOMPARE(runCli({"birthday", "--share", "2"}).status, 2);
        QCOMPARE(runCli({"birthday", "2, 3", "--share", "2", "--chance", "1"}).status, 2);
        QCOMPARE(runCli({"birthday", "--share", "2", "--chance", "2"}).status, 1);
        QCOMPARE(runCli({"birthday", "--", "-2, 3"}).status, 1);
    }
};

NAPKIN_SUITE(BirthdayTest)
#include "birthday_test.moc"
