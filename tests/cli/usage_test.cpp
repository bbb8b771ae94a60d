#include "tests/support/run_cli.h"
#include "tests/support/suite.h"

using napkin::test::runCli;

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void wrongUsageExitsWithTwo() {
        for (const QStringList& arguments : {QStringList{}, {"juggle"}, {"sprouts"}}) {
            const auto result = runCli(arguments);
            QCOMPARE(result.status, 2);
            QVERIFY(result.out.isEmpty() && !result.err.isEmpty());
        }
    }

    void helpIsAnAnswer() {
        const auto result = runCli({"--help"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.contains("sprouts"));
    }
};

NAPKIN_SUITE(UsageTest)
#include "usage_test.moc"
