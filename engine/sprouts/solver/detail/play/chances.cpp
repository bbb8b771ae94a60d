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

// What an estimate starts from. Players choose their moves, and most that they pass over lose.
constexpr double shareLostInGames = 0.5;
constexpr double shareOfMovesThatWin = 0.2;

/// So many are weighed even if the time is up.
constexpr std::size_t fewestContenders = 50;
constexpr std::size_t mostContenders = 2'000;
/// Each round searches the moves that look best, and half as many as the round before.
constexpr std::size_t roundsOfRanking = 3;
constexpr std::size_t fewestFinalists = 6;

constexpr double logOddsOfProof = 100;
/// A position has the outcome of its model about nine times in ten.
constexpr double mostLogOddsByModel = 2.3;

/// The dearer a win looks to prove beside a loss, the likelier is the loss.
double leaningToLoss(Guess guess) {
    return std::clamp<double>(std::log(guess.numbers.win / guess.numbers.loss), -5, 5);
}

double logOddsBySearch(Analyst& analyst, const Sum& sum) {
    if (const std::optional<Outcome> outcome = analyst.knownOutcome(sum)) {
        return outcome == Outcome::Loss ? logOddsOfProof : -logOddsOfProof;
    }
    const auto steps = static_cast<double>(analyst.stepsSpentOn(sum));
    const double trust = std::min(0.4 + 0.1 * std::log1p(steps / 500), 0.9);
    return 0.85 + trust * leaningToLoss(analyst.guessAt(sum));
}

/// A position, and what is searched in its place.
class Subject {
public:
    Subject(Analyst& analyst, const Sum& lands, MoveGenerator& generator, const TaskControl& task)
        : analyst_(&analyst), sum_(analyst.prover().sumOf(lands, task)), model_(sum_) {
        const Sum thinned = thinnedOut(lands, mostUntouchedSearched(analyst.variant()), generator);
        if (thinned.sorted() != lands.sorted()) {
            model_ = analyst.prover().sumOf(thinned, task);
        }
    }

    const Sum& searched() const { return restsOnModel() ? model_ : sum_; }

    /// If half of such positions are lost.
    double logOddsOfLoss() const {
        const double bySearch = logOddsBySearch(*analyst_, searched());
        if (!restsOnModel()) {
            return bySearch;
        }
        return std::clamp(bySearch, -mostLogOddsByModel, mostLogOddsByModel) + 1.5 +
               0.8 * std::clamp(leaningToLoss(analyst_->guessAt(sum_)), -3.0, 3.0);
    }

    double chanceOfLoss(double shareLost) const {
        const double odds = shareLost / (1 - shareLost) * std::exp(logOddsOfLoss());
        const double most = restsOnModel() ? 0.95 : 0.99;
        return std::clamp(odds / (1 + odds), 1 - most, most);
    }

private:
    bool restsOnModel() const { return model_ != sum_ && !analyst_->knownOutcome(sum_); }

    Analyst* analyst_;
    Sum sum_;
    Sum model_;
};

struct Contender {
    std::size_t index;
    Subject subject;
    double logOdds = subject.logOddsOfLoss();
};

/// The open moves that leave the fewest replies, since those are likeliest to leave no good one.
std::vector<Contender> contendersIn(const MoveList& list, Analyst& analyst, const Budget& budget,
                                    const TaskControl& task) {
    std::multimap<float, std::size_t> simplestFirst;
    for (std::size_t index = 0; index < list.entries.size(); ++index) {
        task.throwIfStopped();
        if (const Sum& sum = list.entries[index].sum; !analyst.knownOutcome(sum)) {
            float replies = 0;
            for (const Key part : sum.parts()) {
                replies += analyst.prover().convention().movesOf(part);
            }
            simplestFirst.emplace(replies, index);
        }
    }
    const auto generator = std::make_unique<MoveGenerator>();
    std::vector<Contender> contenders;
    for (const auto& [replies, index] : simplestFirst) {
        task.throwIfStopped();
        contenders.push_back(
            {index, Subject(analyst, list.entries[index].lands, *generator, task)});
        if (contenders.size() >= (budget.isSpent() ? fewestContenders : mostContenders)) {
            break;
        }
    }
    return contenders;
}

} // namespace

std::vector<double> chancesOfLoss(Analyst& analyst, std::span<const Sum> positions, Budget& budget,
                                  FairLock& lock, const TaskControl& task) {
    const auto generator = std::make_unique<MoveGenerator>();
    std::vector<Subject> subjects;
    std::vector<Sum> searched;
    for (const Sum& lands : positions) {
        searched.push_back(subjects.emplace_back(analyst, lands, *generator, task).searched());
    }
    analyst.searchEach(searched, budget, lock, task);
    std::vector<double> chances;
    chances.reserve(subjects.size());
    for (const Subject& subject : subjects) {
        chances.push_back(subject.chanceOfLoss(shareLostInGames));
    }
    return chances;
}

std::vector<RankedMove> likeliestWins(Analyst& analyst, const MoveList& list, std::size_t most,
                                      Budget& budget, FairLock& lock, const TaskControl& task) {
    std::vector<Contender> contenders = contendersIn(list, analyst, budget, task);
    const auto leaders = [&](std::size_t count) {
        std::ranges::stable_sort(contenders, std::greater(), &Contender::logOdds);
        return std::span(contenders).first(std::min(count, contenders.size()));
    };
    for (std::size_t roundsLeft = roundsOfRanking; roundsLeft > 0; --roundsLeft) {
        const std::span round = leaders(std::max(most, fewestFinalists) << (roundsLeft - 1));
        std::vector<Sum> searched;
        for (const Contender& each : round) {
            searched.push_back(each.subject.searched());
        }
        Budget share = budget.takeOneIn(roundsLeft);
        analyst.searchEach(searched, share, lock, task);
        for (Contender& each : round) {
            each.logOdds = each.subject.logOddsOfLoss();
        }
    }
    std::vector<RankedMove> ranked;
    for (const Contender& each : leaders(most)) {
        ranked.push_back({each.index, each.subject.chanceOfLoss(shareOfMovesThatWin)});
    }
    std::ranges::stable_sort(ranked, std::greater(), &RankedMove::chanceToWin);
    return ranked;
}

} // namespace napkin::sprouts::solver_detail
