// Usage: sprouts_solver_benchmark NAPKIN_CLI [PEER_COMMAND...]
// Times `sprouts solve --no-book` on one and two threads, with a fresh process for each position.
// The peer's command gets the position as its last argument, and must print `win` or `loss`.

#include "tests/support/table.h"

#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>

namespace {

struct Run {
    QString answer;
    double seconds = 0;
};

Run runOnce(QStringList command, const std::string& position) {
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    const QString program = command.takeFirst();
    process.start(program, command << QString::fromStdString(position));
    process.waitForFinished(-1);
    return {process.readAllStandardOutput().trimmed(),
            static_cast<double>(timer.nsecsElapsed()) / 1e9};
}

/// Two threads never search the same way twice, so this is the mean of five runs.
Run runNapkin(const QString& cli, int threads, const std::string& position) {
    constexpr int repeats = 5;
    Run mean;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const Run run =
            runOnce({cli, "sprouts", "solve", "--no-book", "--threads", QString::number(threads)},
                    position);
        mean.answer = repeat == 0 || run.answer == mean.answer ? run.answer : "unsteady";
        mean.seconds += run.seconds / repeats;
    }
    return mean;
}

/// Each row is a position and its result. Returns whether every answer was right.
bool compare(const std::vector<napkin::test::Row>& rows, const QString& cli,
             const QStringList& peerCommand) {
    std::array<double, 3> totals{};
    bool allRight = true;
    std::printf("%-28s %9s %9s %9s\n", "seconds", "1 thread", "2 threads", "peer");
    for (const napkin::test::Row& row : rows) {
        const QString expected = QString::fromStdString(row[1]);
        const std::array runs{runNapkin(cli, 1, row[0]), runNapkin(cli, 2, row[0]),
                              peerCommand.empty() ? Run{expected} : runOnce(peerCommand, row[0])};
        std::printf("%-28s", row[0].c_str());
        for (std::size_t column = 0; column < runs.size(); ++column) {
            totals[column] += runs[column].seconds;
            allRight = allRight && runs[column].answer == expected;
            std::printf(" %9.3f%s", runs[column].seconds,
                        runs[column].answer == expected ? "" : " WRONG");
        }
        std::cout << '\n' << std::flush;
    }
    const auto [one, two, peer] = totals;
    std::printf("%-28s %9.3f %9.3f %9.3f\n", "sum", one, two, peer);
    std::printf("peer / 1 thread: %.1f   1 thread / 2 threads: %.2f\n\n", peer / one, one / two);
    return allRight;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "Usage: sprouts_solver_benchmark NAPKIN_CLI [PEER_COMMAND...]\n";
        return 2;
    }
    const QStringList peerCommand(argv + 2, argv + argc);
    std::vector<napkin::test::Row> starts;
    for (int spots = 12; spots <= 17; ++spots) {
        starts.push_back({"0*" + std::to_string(spots), spots % 6 >= 3 ? "win" : "loss"});
    }
    const bool startsRight = compare(starts, argv[1], peerCommand);
    const bool middleGamesRight =
        compare(napkin::test::readTable("sprouts_hard.tsv"), argv[1], peerCommand);
    return startsRight && middleGamesRight ? 0 : 1;
}
