// Usage: sprouts_estimate_benchmark [STEPS]
// Estimates positions of known outcome, and counts lost and won ones as two equal halves.

#include "engine/sprouts/solver/detail/play/chances.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "tests/support/table.h"

#include <cstdio>
#include <ctime>

namespace {

using namespace napkin;
using namespace sprouts;
using namespace solver_detail;

struct Trial {
    bool isLost;
    double chanceOfLoss;
};

/// Of the trials in which the likelier outcome was given a chance in that range.
void printShareRight(std::span<const Trial> trials, double least, double most) {
    const auto lost = static_cast<double>(std::ranges::count(trials, true, &Trial::isLost));
    int count = 0;
    double right = 0;
    double all = 0;
    for (const auto& [isLost, chance] : trials) {
        if (const double said = std::max(chance, 1 - chance); said > least && said <= most) {
            const double weight = 1 / (isLost ? lost : static_cast<double>(trials.size()) - lost);
            ++count;
            all += weight;
            right += (chance > 0.5) == isLost ? weight : 0;
        }
    }
    std::printf("  said %3.0f to %3.0f%%: %3d positions, %3.0f%% right\n", 100 * least, 100 * most,
                count, count > 0 ? 100 * right / all : 0);
}

/// In a game, the search has long since taken its precedents from the book.
void warmUp(Analyst& analyst) {
    Budget budget{500'000};
    Prover& prover = analyst.prover();
    prover.searchOutcome(prover.sumOf(readLands("0*60"), {}), budget, {});
}

} // namespace

int main(int argc, char** argv) {
    const std::int64_t steps = argc > 1 ? std::stoll(argv[1]) : 100'000;
    for (const Variant variant : {Variant::Normal, Variant::Misere}) {
        const std::string name = variant == Variant::Misere ? "misere" : "normal";
        Analyst analyst(variant, 1);
        warmUp(analyst);
        FairMutex mutex;
        FairLock lock(mutex, {});
        std::vector<Trial> trials;
        std::vector<Trial> open;
        const std::clock_t start = std::clock();
        for (const test::Row& row : test::readTable("sprouts_estimates.tsv")) {
            if (row[1] == name) {
                const Sum lands = readLands(row[0]);
                Budget budget{steps};
                analyst.prover().shrinkTo(0, {});
                trials.push_back(
                    {row[2] == "loss", chancesOfLoss(analyst, {&lands, 1}, budget, lock, {})[0]});
                if (!analyst.knownOutcome(analyst.prover().sumOf(lands, {}))) {
                    open.push_back(trials.back());
                }
            }
        }
        std::printf("%s: %td lost of %zu, %.2f CPU s each\n", name.c_str(),
                    std::ranges::count(trials, true, &Trial::isLost), trials.size(),
                    static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                        static_cast<double>(trials.size()));
        printShareRight(trials, 0.5, 1);
        std::puts(" without those that it proved:");
        printShareRight(open, 0.5, 1);
        printShareRight(open, 0.5, 0.85);
        printShareRight(open, 0.85, 0.95);
        printShareRight(open, 0.95, 1);
    }
}
