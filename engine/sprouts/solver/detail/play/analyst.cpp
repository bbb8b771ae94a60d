#include "engine/sprouts/solver/detail/play/analyst.h"

#include "engine/sprouts/solver/detail/play/best_try.h"
#include "engine/sprouts/solver/detail/play/chances.h"

#include <algorithm>

namespace napkin::sprouts::solver_detail {
namespace {

constexpr std::size_t mostNotes = 200'000;
constexpr std::size_t bytesForNotes = 250 * mostNotes;
constexpr std::size_t bytesWorthTrimming = 200'000'000;
constexpr std::size_t bytesAfterTrimming = 50'000'000;

constexpr std::int64_t shortestSpell = 2'048;
constexpr std::int64_t longestSpell = 1'000'000;

/// Until then a position is searched as the book spells it.
constexpr std::int64_t stepsBeforeSimplifying = 16'000;

/// The largest land whose study costs no more than the steps that a position has had in vain.
Index mostLivesWorthStudying(std::int64_t stepsSpent) {
    constexpr Index mostLivesStudied = 17;
    Index lives = 12;
    for (std::int64_t cost = 20'000; cost <= stepsSpent && lives < mostLivesStudied;
         cost = cost * 5 / 2) {
        ++lives;
    }
    return lives;
}

} // namespace

void MoveList::shuffle(Random& random) {
    for (std::size_t count = entries.size(); count > 0; --count) {
        std::swap(entries[random.below(count)], entries[count - 1]);
    }
    std::ranges::reverse(entries);
}

Analyst::Analyst(Variant variant, unsigned threads)
    : prover_(variant, &shippedProofBook(variant), threads,
              SolverSettings().memoryBytes - bytesForNotes) {}

Sum Analyst::sumOf(const Board& board, const TaskControl& task) {
    return prover_.sumOf(canonicalLandsOf(board), task);
}

MoveList Analyst::listMoves(const Board& board, const TaskControl& task) {
    auto [candidates, complete] = candidatesOf(board, task);
    MoveList list{sumOf(board, task), {}, complete};
    for (auto& [move, lands] : candidates) {
        Sum sum = prover_.sumOf(lands, task);
        list.entries.push_back({std::move(move), std::move(lands), std::move(sum)});
    }
    return list;
}

std::optional<Outcome> Analyst::knownOutcome(const Sum& sum) {
    const auto note = notes_.find(sum);
    if (note != notes_.end() && note->second.outcome) {
        return note->second.outcome;
    }
    if (const std::optional<Outcome> outcome = prover_.knownOutcome(sum)) {
        return outcome;
    }
    const Sum simpler = simplified(sum);
    return simpler == sum ? std::nullopt : prover_.knownOutcome(simpler);
}

Sum Analyst::simplified(const Sum& sum) {
    return prover_.convention().simplified(sum, 0, {});
}

void Analyst::keep(const Sum& sum, Outcome outcome) {
    noteOn(sum) = {.outcome = outcome, .isKept = true};
}

std::int64_t Analyst::stepsSpentOn(const Sum& sum) const {
    const auto note = notes_.find(sum);
    return note == notes_.end() ? 0 : note->second.steps;
}

Guess Analyst::guessAt(const Sum& open) {
    const auto note = notes_.find(open);
    return note != notes_.end() && note->second.guess ? *note->second.guess
                                                      : prover_.guessAt(simplified(open));
}

Analyst::Note& Analyst::noteOn(const Sum& sum) {
    if (notes_.size() >= mostNotes && std::erase_if(notes_, [](const auto& note) {
                                          return !note.second.isKept;
                                      }) < mostNotes / 2) {
        notes_.clear();
    }
    return notes_[sum];
}

void Analyst::searchFurther(const Sum& sum, Budget& budget, FairLock& lock,
                            const TaskControl& task) {
    lock.giveWay(task);
    const std::int64_t spent = stepsSpentOn(sum);
    const std::int64_t spell = std::clamp(spent / 2, shortestSpell, longestSpell);
    const std::int64_t steps = std::min(spell, budget.steps.value_or(spell));
    Budget share{steps, budget.deadline, [&lock] { return lock.shouldGiveWay(); }};
    const std::optional<Sum> searched =
        spent < stepsBeforeSimplifying
            ? sum
            : prover_.simplified(sum, mostLivesWorthStudying(spent), share, task);
    const std::optional<Outcome> outcome =
        searched ? prover_.searchOutcome(*searched, share, {task.stop}) : std::nullopt;
    budget.spend(steps - *share.steps);
    Note& note = noteOn(sum);
    note.steps += steps - *share.steps;
    note.outcome = outcome ? outcome : note.outcome;
    if (searched && !prover_.knownOutcome(*searched)) {
        note.guess = prover_.guessAt(*searched);
    }
}

void Analyst::searchEach(std::span<const Sum> sums, Budget& budget, FairLock& lock,
                         const TaskControl& task) {
    std::multimap<std::int64_t, const Sum*> leastSearchedFirst;
    for (const Sum& sum : sums) {
        task.throwIfStopped();
        leastSearchedFirst.emplace(stepsSpentOn(sum), &sum);
    }
    while (!leastSearchedFirst.empty() && !budget.isSpent()) {
        task.throwIfStopped();
        const Sum& sum = *leastSearchedFirst.extract(leastSearchedFirst.begin()).mapped();
        if (!knownOutcome(sum)) {
            searchFurther(sum, budget, lock, task);
            leastSearchedFirst.emplace(stepsSpentOn(sum), &sum);
        }
    }
}

void Analyst::valueEach(const MoveList& list, Budget& budget, FairLock& lock,
                        const TaskControl& task) {
    const bool isLost = knownOutcome(list.board) == Outcome::Loss;
    std::vector<Sum> sums;
    for (const MoveList::Entry& entry : list.entries) {
        task.throwIfStopped();
        if (isLost) {
            noteOn(entry.sum).outcome = Outcome::Win;
        }
        sums.push_back(entry.sum);
    }
    searchEach(sums, budget, lock, task);
    const auto leaves = [this](Outcome outcome) {
        return
            [=, this](const MoveList::Entry& entry) { return knownOutcome(entry.sum) == outcome; };
    };
    if (std::ranges::any_of(list.entries, leaves(Outcome::Loss))) {
        keep(list.board, Outcome::Win);
    } else if (list.complete && !list.entries.empty() &&
               std::ranges::all_of(list.entries, leaves(Outcome::Win))) {
        keep(list.board, Outcome::Loss);
    }
}

Verdict Analyst::judge(const MoveList& list, Budget& budget, const TaskControl& task) {
    Verdict verdict{knownOutcome(list.board), firstWinningMove(list, task)};
    if (!verdict.winning && verdict.outcome != Outcome::Loss && !list.entries.empty()) {
        std::vector<Sum> options;
        for (const MoveList::Entry& entry : list.entries) {
            if (knownOutcome(entry.sum) != Outcome::Win) {
                options.push_back(simplified(entry.sum));
            }
        }
        const std::optional<Outcome> outcome =
            options.empty() ? Outcome::Loss : prover_.searchOptions(options, budget, task);
        if (outcome == Outcome::Win) {
            verdict.winning = firstWinningMove(list, task);
        } else if (outcome && list.complete) {
            verdict.outcome = outcome;
        }
    }
    if (verdict.winning) {
        verdict.outcome = Outcome::Win;
        keep(list.entries[*verdict.winning].sum, Outcome::Loss);
    }
    if (verdict.outcome) {
        keep(list.board, *verdict.outcome);
    }
    return verdict;
}

/// The book comes first, since it holds the answer to every reply.
std::optional<std::size_t> Analyst::firstWinningMove(const MoveList& list,
                                                     const TaskControl& task) {
    std::optional<std::size_t> bySearch;
    for (std::size_t move = 0; move < list.entries.size(); ++move) {
        task.throwIfStopped();
        if (prover_.isLostByBook(list.entries[move].sum)) {
            return move;
        }
        if (!bySearch && knownOutcome(list.entries[move].sum) == Outcome::Loss) {
            bySearch = move;
        }
    }
    return bySearch;
}

/// A win outside the book rests on a proof that may be forgotten, so it must be quick to find
/// again.
std::vector<Move> Analyst::otherWins(const MoveList& list, std::size_t winning,
                                     const TaskControl& task) {
    const bool staysInBook = prover_.isLostByBook(list.entries[winning].sum);
    std::vector<Move> wins;
    for (const MoveList::Entry& entry : list.entries) {
        task.throwIfStopped();
        if (&entry != &list.entries[winning] && knownOutcome(entry.sum) == Outcome::Loss &&
            (!staysInBook || isQuickToSolve(entry.lands) || prover_.isLostByBook(entry.sum))) {
            wins.push_back(entry.move);
        }
    }
    return wins;
}

bool Analyst::isQuickToSolve(const Sum& lands) const {
    constexpr Index mostLivesSolvedAtOnce = 18;
    Index largest = 0;
    Index total = 0;
    for (const Key land : lands.parts()) {
        largest = std::max(largest, livesOf(land));
        total += livesOf(land);
    }
    return (variant() == Variant::Misere ? total : largest) <= mostLivesSolvedAtOnce;
}

Choice Analyst::bestMove(const MoveList& list, const Verdict& verdict, Budget& budget,
                         FairLock& lock, const TaskControl& task) {
    if (verdict.winning) {
        return {list.entries[*verdict.winning].move, true, otherWins(list, *verdict.winning, task)};
    }
    if (verdict.outcome != Outcome::Loss) {
        if (const auto hopeful = likeliestWins(*this, list, 1, budget, lock, task);
            !hopeful.empty()) {
            return {list.entries[hopeful.front().index].move};
        }
    }
    const std::vector<std::size_t> tricky = trickiestMoves(prover_, list, budget, task);
    Choice choice{list.entries[tricky.front()].move};
    for (const std::size_t other : std::span(tricky).subspan(1)) {
        choice.asGood.push_back(list.entries[other].move);
    }
    return choice;
}

void Analyst::trimMemory(const TaskControl& task) {
    if (prover_.bytes() > bytesWorthTrimming) {
        prover_.shrinkTo(bytesAfterTrimming, task);
    }
}

} // namespace napkin::sprouts::solver_detail
