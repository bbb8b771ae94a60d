// Plays random games with napkin-cli, and measures their gaps and slowest turns.
// Usage: sprouts_drawing_benchmark FOLDER, where the games are left.

#include "engine/sprouts/record/saved_game.h"
#include "tests/support/gaps.h"
#include "tests/support/run_cli.h"

#include <QFile>

#include <iostream>

namespace {

using namespace napkin;

struct Row {
    const char* variant;
    int fewestSpots;
    int mostSpots;
    int games;
};

void measure(const Row& row, const QString& folder) {
    test::Gaps least;
    std::vector<int> slowestTurns;
    const int sizes = row.mostSpots - row.fewestSpots + 1;
    for (int size = 0; size < sizes; ++size) {
        const QString arguments = QString("sprouts play --first random --second random --variant "
                                          "%1 --spots %2 --games %3 --out")
                                      .arg(row.variant)
                                      .arg(row.fewestSpots + size)
                                      .arg((row.games + size) / sizes);
        const QString report = test::runCli(arguments.split(' ') << folder).out;
        for (const QString& line : report.split('\n', Qt::SkipEmptyParts)) {
            QFile file(line.section('\t', 0, 0));
            file.open(QIODevice::ReadOnly);
            const sprouts::Sheet end =
                sprouts::readSavedTree(file.readAll().toStdString()).tree.onTable();
            if (end.board().isOver()) {
                const test::Gaps gaps = test::gapsOf(end.drawing());
                least = {std::min(least.line, gaps.line), std::min(least.spot, gaps.spot)};
                slowestTurns.push_back(line.section('\t', 3).toInt());
            }
        }
    }
    std::ranges::sort(slowestTurns);
    std::cout << row.variant << ' ' << row.fewestSpots << " to " << row.mostSpots << ": "
              << slowestTurns.size() << " of " << row.games << " games finished, line gap "
              << least.line << ", spot gap " << least.spot << ", slowest turn "
              << slowestTurns.at(slowestTurns.size() * 99 / 100)
              << " ms at the 99th percentile of games, " << slowestTurns.back() << " ms at worst\n"
              << std::flush;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: sprouts_drawing_benchmark FOLDER\n";
        return 2;
    }
    for (const Row& row : {Row{"normal", 1, 10, 2000},
                           {"normal", 11, 20, 300},
                           {"normal", 21, 50, 50},
                           {"brussels", 1, 8, 200}}) {
        measure(row, argv[1]);
    }
}
