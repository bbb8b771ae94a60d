#include "engine/sprouts/solver/detail/play/best_try.h"

#include <algorithm>
#include <set>

namespace napkin::sprouts::solver_detail {
namespace {

/// Weighing a move takes a search of every reply, so only this many are weighed.
constexpr std::size_t mostMovesWeighed = 64;
constexpr std::size_t mostRepliesWeighed = 2'000;

std::vector<Sum> repliesTo(const Sum& lands, Prover& prover, Budget& budget,
                           const TaskControl& task) {
    const auto generator = std::make_unique<MoveGenerator>();
    std::set<Sum> replies;
    for (std::size_t moved = 0; moved < lands.size(); ++moved) {
        std::size_t tried = 0;
        generator->forEachChild(lands[moved], [&](Sum after) {
            task.throwIfStopped();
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
        sums.push_back(prover.sumOf(reply, task));
    }
    return sums;
}

/// Searches the sums in rounds of growing length, so that the easy ones are proven first.
void proveEach(std::span<const Sum> sums, Prover& prover, Budget& budget, const TaskControl& task) {
    constexpr std::int64_t largestSlice = 1 << 24;
    bool anyOpen = true;
    for (std::int64_t slice = 1024; anyOpen; slice = std::min(slice * 4, largestSlice)) {
        anyOpen = false;
        for (const Sum& sum : sums) {
            task.throwIfStopped();
            if (budget.isSpent()) {
                return;
            }
            if (!prover.knownOutcome(sum)) {
                const std::int64_t steps = std::min(slice, budget.steps.value_or(slice));
                Budget share{steps, budget.deadline};
                anyOpen |= !prover.searchOutcome(sum, share, {task.stop});
                budget.spend(steps - *share.steps);
            }
        }
    }
}

} // namespace

std::vector<std::size_t> trickiestMoves(Prover& prover, const MoveList& list, Budget& budget,
                                        const TaskControl& task) {
    const std::size_t weighed = std::min(list.entries.size(), mostMovesWeighed);
    std::vector<std::vector<Sum>> replies;
    std::vector<Sum> allReplies;
    while (replies.size() < weighed && (replies.empty() || !budget.isSpent())) {
        replies.push_back(repliesTo(list.entries[replies.size()].lands, prover, budget, task));
        allReplies.insert(allReplies.end(), replies.back().begin(), replies.back().end());
    }
    proveEach(allReplies, prover, budget, task);

    // A reply that is still open counts as half a mistake.
    std::vector<int> scores;
    for (const std::vector<Sum>& each : replies) {
        task.throwIfStopped();
        int& score = scores.emplace_back();
        for (const Sum& reply : each) {
            const std::optional<Outcome> outcome = prover.knownOutcome(reply);
            score += (outcome != Outcome::Loss ? 1 : 0) + (outcome == Outcome::Win ? 1 : 0);
        }
    }
    const int best = std::ranges::max(scores);
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < scores.size(); ++move) {
        if (5 * scores[move] >= 4 * best) {
            moves.push_back(move);
        }
    }
    std::ranges::stable_sort(moves, std::greater(), [&](std::size_t move) { return scores[move]; });
    return moves;
}

} // namespace napkin::sprouts::solver_detail
