#include "tests/support/run_cli.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using napkin::test::runCli;

class SproutsSolverTest : public QObject {
    Q_OBJECT

private slots:
    void solvesInEachMode() {
        QCOMPARE(runCli({"sprouts", "solve", "0*4"}).out, "win\n");
        QCOMPARE(runCli({"sprouts", "solve", "0*4", "--misere"}).out, "loss\n");
        QCOMPARE(runCli({"sprouts", "solve", "0.AB|AB", "--nimber"}).out, "2\n");
        QCOMPARE(
            runCli({"sprouts", "solve", "0*6", "--no-book", "--threads", "2", "--memory", "64"})
                .out,
            "loss\n");
    }

    void aRefusedLineLeavesTheOthersAnswered() {
        const auto result = runCli({"sprouts", "solve"}, "0*3\n0.AB|A\r\n!\n");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "win\n\nloss\n");
        QVERIFY(result.err.contains("line 2: Character 4: \"B\""));
    }

    void contradictoryOptionsAreWrongUsage() {
        QCOMPARE(runCli({"sprouts", "solve", "0", "--misere", "--nimber"}).status, 2);
        QCOMPARE(runCli({"sprouts", "solve", "0", "--threads", "0"}).status, 2);
        QCOMPARE(runCli({"sprouts", "book"}).status, 2);
    }

    void buildsResumesAndVerifiesABook() {
        const QTemporaryDir folder;
        const auto build = [&](const QStringList& more) {
            return runCli(QStringList{"sprouts", "book", "build", "--out", folder.path(),
                                      "--misere-spots", "5"} +
                          more);
        };
        QCOMPARE(build({"--spots", "4", "--also", "6"}).status, 0);
        QCOMPARE(build({"--spots", "6"}).err.count("proved"), 1);

        const QString path = folder.filePath("normal.book");
        const auto result =
            runCli({"sprouts", "book", "verify", path, folder.filePath("misere.book")});
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.startsWith("normal: 6 starts") &&
                result.out.contains("misere: 5 starts"));

        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray altered = file.readAll().replace("\n2 6 0\n", "\n2 6 1\n");
        QVERIFY(file.seek(0) && file.write(altered) > 0 && file.flush());
        const auto refusal = runCli({"sprouts", "book", "verify", path});
        QCOMPARE(refusal.status, 1);
        QVERIFY(refusal.err.contains("0*6"));
        QCOMPARE(runCli({"sprouts", "book", "verify", folder.filePath("absent")}).status, 1);
    }
};

NAPKIN_SUITE(SproutsSolverTest)
#include "sprouts_solver_test.moc"
