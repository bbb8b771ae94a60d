#include "engine/sprouts/solver/detail/analyst.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace napkin::sprouts::detail {
namespace {

constexpr std::size_t restingBytes = std::size_t{8} << 20U;
/// Weighing a move takes a search of every reply, so only this many are weighed.
constexpr std::size_t mostMovesWeighed = 48;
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

std::size_t Analyst::trickiestMove(const Analysis& analysis, Budget& budget, const Work& work) {
    std::vector<std::size_t> moves(analysis.moves.size());
    std::iota(moves.begin(), moves.end(), 0);
    const auto mayWin = [&](std::size_t move) {
        work.throwIfStopped();
        return prover_.knownOutcome(analysis.sums[move]) != Outcome::Win;
    };
    if (analysis.outcome != Outcome::Loss && std::ranges::any_of(moves, mayWin)) {
        std::erase_if(moves, std::not_fn(mayWin));
    }
    moves.resize(std::min(moves.size(), mostMovesWeighed));

    std::vector<std::vector<Sum>> replies;
    std::vector<Sum> allReplies;
    while (replies.size() < moves.size() && (replies.empty() || !budget.isSpent())) {
        replies.push_back(repliesTo(analysis.lands[moves[replies.size()]], budget, work));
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
    return moves[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

void Analyst::classify(std::span<const Sum> sums, Budget& budget, const Work& work) {
    bool anyOpen = true;
    for (std::int64_t slice = 1024; anyOpen; slice *= 4) {
        anyOpen = false;
        for (const Sum& sum : sums) {
            work.throwIfStopped();
            if (budget.isSpent()) {
                return;
            }
            if (!prover_.knownOutcome(sum)) {
                const std::int64_t steps = std::min(slice, budget.steps);
                Budget share{steps, budget.deadline};
                anyOpen |= !prover_.searchOutcome(sum, share, {work.stop});
                budget.steps -= steps - share.steps;
            }
        }
    }
}

void Analyst::rest(const Work& work) {
    prover_.shrinkTo(restingBytes, work);
}

std::vector<Sum> Analyst::repliesTo(const Sum& lands, Budget& budget, const Work& work) {
    std::set<Sum> replies;
    for (std::size_t moved = 0; moved < lands.size(); ++moved) {
        std::size_t tried = 0;
        mover_->forEachChild(lands[moved], [&](Sum after) {
            work.throwIfStopped();
            --budget.steps;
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
