// Usage: sprouts_solver_benchmark NAPKIN_CLI [PEER_COMMAND...]
// Times `sprouts solve --no-book` on one and two threads, with a fresh process for each position.
// The peer's command gets the position as its last argument, and must print `win` or `loss`.

#include "tests/support/table.h"

#include <QElapsedTimer>
#include <QProcess>

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>

namespace {

struct Timing {
    double cpu = 0;
    double clock = 0;
    bool right = true;

    void add(const Timing& other, double weight = 1) {
        cpu += other.cpu * weight;
        clock += other.clock * weight;
        right = right && other.right;
    }
};

double cpuSecondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The row is a position and its result.
Timing timeCommand(QStringList command, const napkin::test::Row& row) {
    const double cpuBefore = cpuSecondsOfChildren();
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    const QString program = command.takeFirst();
    process.start(program, command << QString::fromStdString(row[0]));
    process.waitForFinished(-1);
    return {cpuSecondsOfChildren() - cpuBefore, static_cast<double>(timer.nsecsElapsed()) / 1e9,
            process.readAllStandardOutput().trimmed().toStdString() == row[1]};
}

Timing timeNapkin(const QString& cli, int threads, const napkin::test::Row& row) {
    return timeCommand(
        {cli, "sprouts", "solve", "--no-book", "--threads", QString::number(threads)}, row);
}

void printLine(const std::string& title, const std::array<Timing, 3>& timings) {
    const auto& [peer, one, two] = timings;
    std::printf("%-26s %10.3f %10.3f %10.3f %10.3f%s\n", title.c_str(), peer.cpu, one.cpu,
                one.clock, two.clock, peer.right && one.right && two.right ? "" : " WRONG");
    std::fflush(stdout);
}

/// Returns whether every answer was right.
bool compare(const std::vector<napkin::test::Row>& rows, int repeats, const QString& cli,
             const QStringList& peerCommand) {
    std::array<Timing, 3> totals;
    std::printf("%-26s %10s %10s %10s %10s\n", "seconds", "peer, CPU", "1, CPU", "1, clock",
                "2, clock");
    for (const napkin::test::Row& row : rows) {
        std::array timings{peerCommand.empty() ? Timing() : timeCommand(peerCommand, row), Timing(),
                           Timing()};
        // Two threads never search the same way twice. Taking turns evens out the machine's noise.
        for (int repeat = 0; repeat < repeats; ++repeat) {
            timings[1].add(timeNapkin(cli, 1, row), 1.0 / repeats);
            timings[2].add(timeNapkin(cli, 2, row), 1.0 / repeats);
        }
        printLine(row[0], timings);
        for (std::size_t column = 0; column < timings.size(); ++column) {
            totals[column].add(timings[column]);
        }
    }
    printLine("sum", totals);
    const auto& [peer, one, two] = totals;
    std::printf("peer / 1 thread: %.1f   1 thread / 2 threads: %.2f\n\n", peer.cpu / one.cpu,
                one.clock / two.clock);
    return std::ranges::all_of(totals, &Timing::right);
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
    const bool startsRight = compare(starts, 5, argv[1], peerCommand);
    const bool middleGamesRight =
        compare(napkin::test::readTable("sprouts_hard.tsv"), 40, argv[1], peerCommand);
    return startsRight && middleGamesRight ? 0 : 1;
}
