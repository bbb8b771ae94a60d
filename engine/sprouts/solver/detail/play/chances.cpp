#include "engine/sprouts/solver/detail/play/chances.h"

#include "engine/sprouts/solver/detail/play/thinning.h"

#include <cmath>

// The weights are those of logistic regressions; docs/methods/sprouts-solver.md has their data.
namespace napkin::sprouts::solver_detail {
namespace {

/// With fewer, the smaller model is wrong too often.
constexpr Index mostUntouchedSearched(Variant variant) {
    return variant == Variant::Misere ? 11 : 8;
}

constexpr double logOddsOfProof = 100;
/// A position has the outcome of its model about nine times in ten.
constexpr double mostLogOddsByModel = 2.3;

/// The dearer a win looks to prove beside a loss, the likelier is the loss.
double leaningToLoss(Guess guess) {
    return std::clamp<double>(std::log(guess.numbers.win / guess.numbers.loss), -5, 5);
}

double logOddsOfLoss(Analyst& analyst, const Sum& sum) {
    if (const std::optional<Outcome> outcome = analyst.knownOutcome(sum)) {
        return outcome == Outcome::Loss ? logOddsOfProof : -logOddsOfProof;
    }
    const auto steps = static_cast<double>(analyst.stepsSpentOn(sum));
    const double trust = std::min(0.4 + 0.1 * std::log1p(steps / 500), 0.9);
    return 0.85 + trust * leaningToLoss(analyst.guessAt(sum));
}

double logOddsOfLoss(Analyst& analyst, const Sum& crowded, const Sum& model) {
    return std::clamp(logOddsOfLoss(analyst, model), -mostLogOddsByModel, mostLogOddsByModel) +
           1.5 + 0.8 * std::clamp(leaningToLoss(analyst.guessAt(crowded)), -3.0, 3.0);
}

} // namespace

std::vector<double> chancesOfLoss(Analyst& analyst, std::span<const Sum> positions,
                                  double shareLost, Budget& budget, FairLock& lock,
                                  const TaskControl& task) {
    const auto generator = std::make_unique<MoveGenerator>();
    std::vector<Sum> sums;
    std::vector<Sum> models;
    for (const Sum& lands : positions) {
        task.throwIfStopped();
        const Sum thinned = thinnedOut(lands, mostUntouchedSearched(analyst.variant()), *generator);
        sums.push_back(analyst.prover().sumOf(lands, task));
        const bool needsModel =
            thinned.sorted() != lands.sorted() && !analyst.knownOutcome(sums.back());
        models.push_back(needsModel ? analyst.prover().sumOf(thinned, task) : sums.back());
    }
    analyst.searchEach(models, budget, lock, task);

    std::vector<double> chances;
    for (std::size_t index = 0; index < sums.size(); ++index) {
        task.throwIfStopped();
        const Sum& sum = sums[index];
        const bool restsOnModel = models[index] != sum && !analyst.knownOutcome(sum);
        const double logOdds =
            restsOnModel ? logOddsOfLoss(analyst, sum, models[index]) : logOddsOfLoss(analyst, sum);
        const double odds = shareLost / (1 - shareLost) * std::exp(logOdds);
        const double most = restsOnModel ? 0.95 : 0.99;
        chances.push_back(std::clamp(odds / (1 + odds), 1 - most, most));
    }
    return chances;
}

} // namespace napkin::sprouts::solver_detail
