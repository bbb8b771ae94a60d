// Usage: sprouts_player_benchmark
// Prints the slowest moves of the perfect player on the clock, and how soon a search stops.

#include "engine/sprouts/solver/book.h"
#include "engine/sprouts/solver/player.h"

#include <chrono>
#include <cstdio>
#include <future>
#include <thread>

namespace {

using namespace napkin;
using namespace napkin::sprouts;
using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

struct Tally {
    int games = 0;
    int wins = 0;
    double slowest = 0;

    /// Each game has a new player, who remembers nothing.
    void play(Board board, Side side, Level opposition) {
        const auto seed = static_cast<std::uint64_t>(++games);
        Player perfect(Level::Perfect, seed, Pace::Timed);
        Player other(opposition, seed);
        while (!board.isOver()) {
            const Clock::time_point start = Clock::now();
            const bool timed = board.toMove() == side;
            const Move move = (timed ? perfect : other).choose(board).move;
            slowest = std::max(slowest, timed ? millisecondsSince(start) : 0);
            board = board.after(move);
        }
        wins += board.winner() == side ? 1 : 0;
    }

    void print(const char* title) const {
        std::printf("  %-36s won %3d of %3d, slowest move %4.0f ms\n", title, wins, games, slowest);
        std::fflush(stdout);
    }
};

void timeGames(Variant variant) {
    Tally winning;
    Tally losingSmall;
    Tally unproven;
    for (std::size_t spots = 1; spots <= mostStartingSpots(variant); ++spots) {
        const Board start(spots, variant);
        const std::optional<Side> winner = provenWinner(spots, variant);
        for (int game = 0; winner && game < 10; ++game) {
            winning.play(start, *winner, game % 2 == 0 ? Level::Random : Level::Medium);
        }
        if (guaranteeFor(spots, variant) == Guarantee::Always) {
            for (int game = 0; game < 4; ++game) {
                losingSmall.play(start, opponentOf(*winner), Level::Medium);
            }
        } else if (spots % 8 == 0) {
            unproven.play(start, opponentOf(winner.value_or(Side::First)), Level::Medium);
        }
    }
    winning.print("winning side of the book");
    losingSmall.print("losing side, no mistake missed");
    unproven.print("losing side or no book, large");
}

/// A small memory limit makes some of the stops fall in a collection.
void timeStops(Variant variant, std::size_t memoryBytes) {
    Solver solver({.memoryBytes = memoryBytes, .useBook = false});
    double slowest = 0;
    for (int round = 0; round < 25; ++round) {
        const std::stop_source source;
        std::future<Outcome> search = std::async(std::launch::async, [&] {
            return variant == Variant::Misere ? solver.misereOutcome("0*40", {source.get_token()})
                                              : solver.normalOutcome("0*40", {source.get_token()});
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(10 + 23 * round));
        const Clock::time_point start = Clock::now();
        source.request_stop();
        search.wait();
        slowest = std::max(slowest, millisecondsSince(start));
    }
    std::printf("  slowest of 25 stops within %4zu MB: %.1f ms\n", memoryBytes / 1'000'000,
                slowest);
}

} // namespace

int main() {
    for (const Variant variant : {Variant::Normal, Variant::Misere}) {
        std::puts(variant == Variant::Normal ? "Normal play" : "Misère play");
        timeGames(variant);
        timeStops(variant, 64'000'000);
        timeStops(variant, SolverSettings().memoryBytes);
    }
}
