#include "engine/sprouts/solver/analysis.h"

#include "engine/sprouts/rules/moves.h"
#include "engine/sprouts/solver/book.h"
#include "engine/sprouts/solver/detail/play/analyst.h"
#include "engine/sprouts/solver/detail/play/board_land.h"
#include "engine/sprouts/solver/detail/play/chances.h"
#include "engine/sprouts/solver/detail/play/limits.h"
#include "engine/sprouts/solver/detail/play/line_search.h"

namespace napkin::sprouts {
namespace {

using namespace solver_detail;
using namespace std::chrono_literals;

// A move and an advice each take under three seconds, with time to spare for freeing memory.
constexpr auto timeToFindWin = 1500ms;
constexpr auto timeForMoreWins = 50ms;
constexpr auto timeToGuess = 700ms;
constexpr auto timeForNimbers = 600ms;

constexpr std::size_t mostMovesRanked = 12;

/// A board always gets the same hint.
constexpr std::uint64_t adviceSeed = 1;

std::optional<Side> winnerOf(Side toMove, std::optional<Outcome> outcome) {
    if (!outcome) {
        return std::nullopt;
    }
    return outcome == Outcome::Win ? toMove : opponentOf(toMove);
}

Estimate estimateFor(Side toMove, double chanceOfLoss) {
    return {toMove == Side::First ? 1 - chanceOfLoss : chanceOfLoss};
}

/// In Brussels Sprouts, the start decides.
std::optional<Side> brusselsWinner(const Board& board) {
    return provenWinner(board.startingSpots(), Variant::Brussels);
}

MoveValues brusselsValues(const Board& board) {
    MoveValues values;
    forEachDistinctMove(board, [&](const Move& move) {
        values.moves.push_back({move, brusselsWinner(board)});
        values.complete = values.moves.size() < mostMovesOfLand;
        return values.complete;
    });
    return values;
}

void findNimbers(const Board& board, std::vector<Land>& lands, Prover& prover, Budget budget,
                 const TaskControl& task) {
    const auto generator = std::make_unique<MoveGenerator>();
    std::multimap<std::pair<Index, std::string>, Land*> smallestFirst;
    for (Land& land : lands) {
        const Key key = generator->landsOf(BoardLand(board, land.regions).position())[0];
        smallestFirst.emplace(std::pair(livesOf(key), key), &land);
    }
    for (const auto& [rank, land] : smallestFirst) {
        land->nimber = prover.searchValue(rank.second, budget, task);
    }
}

} // namespace

struct Analysis::State {
    Variant variant;
    Pace pace;
    FairMutex mutex{};
    std::unique_ptr<Analyst> analystIfMade{};

    /// Made on first use, since that reads the book. The turn is the right to use it.
    Analyst& analyst(const FairLock& /*lock*/) {
        if (!analystIfMade) {
            analystIfMade = std::make_unique<Analyst>(variant, threadsFor(pace));
        }
        return *analystIfMade;
    }

    std::vector<double> chancesOfLossOn(std::span<const Board> line, Time time,
                                        const TaskControl& task) {
        std::vector<Sum> positions(line.size());
        std::ranges::transform(line, positions.begin(), canonicalLandsOf);
        Budget budget = budgetOf(pace, time);
        FairLock lock(mutex, task);
        return chancesOfLoss(analyst(lock), positions, budget, lock, task);
    }

    MoveValues valueMoves(const Board& board, Time timeToProve, std::optional<Time> timeToRank,
                          const TaskControl& task) {
        Budget toProve = budgetOf(pace, timeToProve);
        FairLock lock(mutex, task);
        Analyst& valuer = analyst(lock);
        const MoveList list = valuer.listMoves(board, task);
        valuer.valueEach(list, toProve, lock, task);
        MoveValues values{.complete = list.complete};
        const Side next = opponentOf(board.toMove());
        if (timeToRank) {
            Budget toRank = budgetOf(pace, *timeToRank);
            for (const auto& [index, chance] :
                 likeliestWins(valuer, list, mostMovesRanked, toRank, lock, task)) {
                if (!valuer.knownOutcome(list.entries[index].sum)) {
                    values.likeliest.push_back(
                        {list.entries[index].move, estimateFor(next, chance)});
                }
            }
        }
        for (const MoveList::Entry& entry : list.entries) {
            values.moves.push_back({entry.move, winnerOf(next, valuer.knownOutcome(entry.sum))});
        }
        return values;
    }

    /// The best move, and the outcome for the player who makes it.
    std::pair<Choice, std::optional<Outcome>> choose(const Board& board, Random& random,
                                                     const TaskControl& task) {
        FairLock lock(mutex, task);
        Budget toWin = budgetToSolve(board, pace, timeToFindWin);
        Analyst& chooser = analyst(lock);
        MoveList list = chooser.listMoves(board, task);
        list.shuffle(random);
        const Verdict verdict = chooser.judge(list, toWin, task);
        if (verdict.winning) {
            Budget forMore = budgetOf(pace, timeForMoreWins);
            chooser.valueEach(list, forMore, lock, task);
        }
        Budget toGuess = budgetOf(pace, timeToGuess);
        return {chooser.bestMove(list, verdict, toGuess, lock, task), verdict.outcome};
    }
};

Analysis::Analysis(Variant variant, Pace pace) : state_(new State{variant, pace}) {}

Analysis::~Analysis() = default;

Variant Analysis::variant() const {
    return state_->variant;
}

std::optional<Side> Analysis::winner(const Board& board, Time time, const TaskControl& task) {
    return winners({&board, 1}, time, task).front();
}

std::vector<std::optional<Side>> Analysis::winners(std::span<const Board> line, Time time,
                                                   const TaskControl& task) {
    std::vector<std::optional<Side>> winners(line.size());
    if (variant() == Variant::Brussels) {
        std::ranges::transform(line, winners.begin(), brusselsWinner);
        return winners;
    }
    Budget budget = budgetOf(state_->pace, time);
    FairLock lock(state_->mutex, task);
    const std::vector<std::optional<Outcome>> outcomes =
        searchLine(state_->analyst(lock), line, budget, lock, task);
    for (std::size_t index = 0; index < line.size(); ++index) {
        winners[index] = winnerOf(line[index].toMove(), outcomes[index]);
    }
    return winners;
}

MoveValues Analysis::valueMoves(const Board& board, Time time, const TaskControl& task) {
    return variant() == Variant::Brussels ? brusselsValues(board)
                                          : state_->valueMoves(board, time, std::nullopt, task);
}

MoveValues Analysis::valueAndRankMoves(const Board& board, Time time, const TaskControl& task) {
    return variant() == Variant::Brussels ? brusselsValues(board)
                                          : state_->valueMoves(board, time / 2, time / 2, task);
}

std::optional<Move> Analysis::winningMove(const Board& board, Time time, const TaskControl& task) {
    if (variant() == Variant::Brussels) {
        const bool wins = !board.isOver() && brusselsWinner(board) == board.toMove();
        return wins ? std::optional(joinablePairs(board).front()) : std::nullopt;
    }
    Budget budget = budgetOf(state_->pace, time);
    FairLock lock(state_->mutex, task);
    Analyst& analyst = state_->analyst(lock);
    const MoveList list = analyst.listMoves(board, task);
    for (;; lock.giveWay(task)) {
        budget.endsEarly = [&lock] { return lock.shouldGiveWay(); };
        const Verdict verdict = analyst.judge(list, budget, task);
        if (verdict.winning) {
            return list.entries[*verdict.winning].move;
        }
        budget.endsEarly = {};
        if (verdict.outcome == Outcome::Loss || budget.isSpent() || !lock.shouldGiveWay()) {
            return std::nullopt;
        }
    }
}

std::vector<Outlook> Analysis::outlooks(std::span<const Board> line, Time time,
                                        const TaskControl& task) {
    std::vector<std::optional<Side>> proven = winners(line, 0ms, task);
    std::vector<double> chances;
    if (std::ranges::any_of(proven, std::logical_not())) {
        chances = state_->chancesOfLossOn(line, time, task);
        proven = winners(line, 0ms, task);
    }
    std::vector<Outlook> outlooks(line.size());
    // A board is won if the next is lost, and the next is the easier to judge.
    double chanceOfNext = 0;
    for (std::size_t index = line.size(); index-- > 0;) {
        if (proven[index]) {
            outlooks[index] = *proven[index];
            chanceOfNext = 0;
        } else {
            chanceOfNext = std::min(chances[index], 1 - chanceOfNext);
            outlooks[index] = estimateFor(line[index].toMove(), chanceOfNext);
        }
    }
    return outlooks;
}

Choice Analysis::bestMove(const Board& board, Random& random, const TaskControl& task) {
    if (variant() == Variant::Brussels) {
        return {randomMove(board, random), brusselsWinner(board) == board.toMove()};
    }
    return state_->choose(board, random, task).first;
}

Advice Analysis::advise(const Board& board, const TaskControl& task) {
    Advice advice;
    for (std::vector<std::size_t>& regions : regionsByLand(board)) {
        advice.lands.push_back({std::move(regions), std::nullopt});
    }
    Random random(adviceSeed);
    if (board.isOver()) {
        advice.winner = board.winner();
    } else if (variant() == Variant::Brussels) {
        advice.winner = brusselsWinner(board);
        advice.hint = bestMove(board, random);
    } else {
        const auto [hint, outcome] = state_->choose(board, random, {task.stop});
        advice.hint = hint;
        advice.winner = winnerOf(board.toMove(), outcome);
    }
    if (variant() == Variant::Normal) {
        task.report(0.7);
        const FairLock lock(state_->mutex, task);
        findNimbers(board, advice.lands, state_->analyst(lock).prover(),
                    budgetOf(state_->pace, timeForNimbers), {task.stop});
    }
    return advice;
}

void Analysis::trimMemory(const TaskControl& task) {
    const FairLock lock(state_->mutex, task);
    if (state_->analystIfMade) {
        state_->analyst(lock).trimMemory(task);
    }
}

} // namespace napkin::sprouts
