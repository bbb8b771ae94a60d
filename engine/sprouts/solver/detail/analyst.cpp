#include "engine/sprouts/solver/detail/analyst.h"

#include "engine/sprouts/solver/detail/model.h"

#include <algorithm>
#include <map>
#include <set>

namespace napkin::sprouts::detail {
namespace {

constexpr std::size_t restingBytes = std::size_t{8} << 20U;
/// Weighing a move takes a search of every reply, so only this many are weighed.
constexpr std::size_t mostMovesWeighed = 64;
constexpr std::size_t mostMovesModelled = 2'000;
constexpr std::size_t mostRepliesWeighed = 2'000;

} // namespace

Analyst::Analyst(Variant variant, bool useBook, unsigned threads)
    : variant_(variant), prover_(variant, useBook ? &shippedProofBook(variant) : nullptr, threads,
                                 SolverSettings().memoryBytes) {}

Analysis Analyst::analyse(const Board& board, Random& random, Budget& budget, const Work& work) {
    auto [candidates, complete] = candidatesOf(board, work);
    Analysis analysis;
    for (; !candidates.empty(); candidates.pop_back()) {
        std::swap(candidates[random.below(candidates.size())], candidates.back());
        analysis.sums.push_back(prover_.sumOf(candidates.back().lands, work));
        analysis.moves.push_back(std::move(candidates.back().move));
        analysis.lands.push_back(std::move(candidates.back().lands));
    }
    analysis.winning = winningMoves(analysis, work);
    if (!analysis.winning.empty()) {
        analysis.outcome = Outcome::Win;
        return analysis;
    }
    const Sum position = prover_.sumOf(canonicalLandsOf(board), work);
    if (prover_.knownOutcome(position) == Outcome::Loss) {
        analysis.outcome = Outcome::Loss;
        return analysis;
    }
    const std::optional<Outcome> outcome = prover_.searchOptions(analysis.sums, budget, work);
    if (outcome == Outcome::Win || complete) {
        analysis.outcome = outcome;
        analysis.winning = winningMoves(analysis, work);
    }
    return analysis;
}

/// A win that the book proves stays proven when the working memory is freed.
std::vector<std::size_t> Analyst::winningMoves(const Analysis& analysis, const Work& work) {
    std::vector<std::size_t> byBook;
    std::vector<std::size_t> bySearch;
    for (std::size_t move = 0; move < analysis.sums.size(); ++move) {
        work.throwIfStopped();
        if (prover_.knownOutcome(analysis.sums[move]) == Outcome::Loss) {
            (prover_.isLostByBook(analysis.sums[move]) ? byBook : bySearch).push_back(move);
        }
    }
    return byBook.empty() ? bySearch : byBook;
}

Choice Analyst::bestMove(const Analysis& analysis, Budget& budget, const Work& work) {
    if (!analysis.winning.empty()) {
        return {analysis.moves[analysis.winning.front()], true};
    }
    const std::optional<std::size_t> hopeful =
        analysis.outcome ? std::nullopt : likeliestWin(analysis, budget, work);
    return {analysis.moves[hopeful ? *hopeful : trickiestMove(analysis, budget, work)]};
}

/// A move that wins on the model of the board, or else the simplest that is not proven to lose:
/// the sooner the game can be solved, the sooner a mistake is punished.
std::optional<std::size_t> Analyst::likeliestWin(const Analysis& analysis, Budget& budget,
                                                 const Work& work) {
    std::multimap<float, std::size_t> simplestFirst;
    for (std::size_t move = 0; move < analysis.moves.size(); ++move) {
        work.throwIfStopped();
        if (prover_.knownOutcome(analysis.sums[move]) != Outcome::Win) {
            float difficulty = 0;
            for (const Key part : analysis.sums[move].parts()) {
                difficulty += prover_.game().difficultyOf(part);
            }
            simplestFirst.emplace(difficulty, move);
        }
    }
    std::vector<std::size_t> moves;
    std::vector<Sum> models;
    for (const auto& [difficulty, move] : simplestFirst) {
        if (moves.size() == mostMovesModelled || (!moves.empty() && budget.isSpent())) {
            break;
        }
        moves.push_back(move);
        models.push_back(prover_.sumOf(modelOf(analysis.lands[move], *mover_), work));
    }
    prover_.searchOptions(models, budget, {work.stop});
    const auto winner = std::ranges::find(
        models, Outcome::Loss, [&](const Sum& model) { return prover_.knownOutcome(model); });
    if (winner != models.end()) {
        return moves[static_cast<std::size_t>(winner - models.begin())];
    }
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

/// The move that leaves the opponent the most ways to go wrong.
std::size_t Analyst::trickiestMove(const Analysis& analysis, Budget& budget, const Work& work) {
    const std::size_t weighed = std::min(analysis.moves.size(), mostMovesWeighed);
    std::vector<std::vector<Sum>> replies;
    std::vector<Sum> allReplies;
    while (replies.size() < weighed && (replies.empty() || !budget.isSpent())) {
        replies.push_back(repliesTo(analysis.lands[replies.size()], budget, work));
        allReplies.insert(allReplies.end(), replies.back().begin(), replies.back().end());
    }
    classify(allReplies, budget, work);

    // A reply that is still open counts as half a mistake.
    std::vector<int> scores;
    for (const std::vector<Sum>& each : replies) {
        work.throwIfStopped();
        int& score = scores.emplace_back();
        for (const Sum& reply : each) {
            const std::optional<Outcome> outcome = prover_.knownOutcome(reply);
            score += (outcome != Outcome::Loss ? 1 : 0) + (outcome == Outcome::Win ? 1 : 0);
        }
    }
    return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

void Analyst::classify(std::span<const Sum> sums, Budget& budget, const Work& work) {
    constexpr std::int64_t largestSlice = 1 << 24;
    bool anyOpen = true;
    for (std::int64_t slice = 1024; anyOpen; slice = std::min(slice * 4, largestSlice)) {
        anyOpen = false;
        for (const Sum& sum : sums) {
            work.throwIfStopped();
            if (budget.isSpent()) {
                return;
            }
            if (!prover_.knownOutcome(sum)) {
                const std::int64_t steps = std::min(slice, budget.steps.value_or(slice));
                Budget share{steps, budget.deadline};
                anyOpen |= !prover_.searchOutcome(sum, share, {work.stop});
                budget.spend(steps - *share.steps);
            }
        }
    }
}

void Analyst::rest(const Work& work) {
    if (prover_.bytes() > 2 * restingBytes) {
        prover_.shrinkTo(restingBytes, work);
    }
}

std::vector<Sum> Analyst::repliesTo(const Sum& lands, Budget& budget, const Work& work) {
    std::set<Sum> replies;
    for (std::size_t moved = 0; moved < lands.size(); ++moved) {
        std::size_t tried = 0;
        mover_->forEachChild(lands[moved], [&](Sum after) {
            work.throwIfStopped();
            budget.spend(1);
            for (std::size_t other = 0; other < lands.size(); ++other) {
                if (other != moved) {
                    after.add(lands[other]);
                }
            }
            replies.insert(after.sorted());
            return ++tried < mostRepliesWeighed;
        });
    }
    std::vector<Sum> sums;
    sums.reserve(replies.size());
    for (const Sum& reply : replies) {
        sums.push_back(prover_.sumOf(reply, work));
    }
    return sums;
}

} // namespace napkin::sprouts::detail
