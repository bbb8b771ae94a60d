#include "engine/sprouts/solver/coach.h"

#include "engine/sprouts/rules/moves.h"
#include "engine/sprouts/solver/book.h"
#include "engine/sprouts/solver/detail/allowance.h"
#include "engine/sprouts/solver/detail/analyst.h"
#include "engine/sprouts/solver/detail/board_land.h"

namespace napkin::sprouts {
namespace {

using namespace std::chrono_literals;

constexpr auto timeForVerdict = 1400ms;
constexpr auto timeForHint = 500ms;
constexpr auto timeForNimbers = 700ms;
constexpr auto timeToReviewMove = 1000ms;
/// Earlier positions are harder still, so after these the review only consults what is proven.
constexpr int mostFailuresInReview = 8;

/// A board always gets the same hint.
constexpr std::uint64_t coachSeed = 1;

std::optional<Side> winnerOf(const Board& board, const detail::Analysis& analysis) {
    if (board.isOver() || !analysis.outcome) {
        return board.winner();
    }
    return analysis.outcome == Outcome::Win ? board.toMove() : opponentOf(board.toMove());
}

void findNimbers(const Board& board, std::vector<Land>& lands, detail::Prover& prover, Pace pace,
                 const Work& work) {
    const auto mover = std::make_unique<detail::LandMover>();
    std::multimap<std::pair<detail::Index, std::string>, Land*> smallestFirst;
    for (Land& land : lands) {
        const detail::Key key = mover->landsOf(detail::BoardLand(board, land.regions).sketch())[0];
        smallestFirst.emplace(std::pair(detail::livesOf(key), key), &land);
    }
    detail::Budget budget = detail::budgetOf(pace, timeForNimbers);
    for (const auto& [rank, land] : smallestFirst) {
        land->nimber = prover.searchValue(rank.second, budget, work);
    }
}

} // namespace

Advice advise(const Board& board, Pace pace, const Work& work) {
    Advice advice;
    for (std::vector<std::size_t>& regions : detail::regionsByLand(board)) {
        advice.lands.push_back({std::move(regions), std::nullopt});
    }
    if (board.isOver()) {
        advice.winner = board.winner();
        return advice;
    }
    if (board.variant() == Variant::Brussels) {
        advice.winner = provenWinner(board.startingSpots(), board.variant());
        advice.hint = Player(Level::Random, coachSeed).choose(board);
        return advice;
    }

    Random random(coachSeed);
    const Work quietly{work.stop};
    detail::Budget forVerdict = detail::budgetToSolve(board, pace, timeForVerdict);
    detail::Analyst analyst(board.variant(), true, detail::threadsFor(pace));
    const detail::Analysis analysis = analyst.analyse(board, random, forVerdict, quietly);
    advice.winner = winnerOf(board, analysis);
    work.report(0.6);
    detail::Budget forHint = detail::budgetOf(pace, timeForHint);
    advice.hint = analyst.bestMove(analysis, forHint, quietly);
    work.report(0.7);
    if (board.variant() == Variant::Normal) {
        findNimbers(board, advice.lands, analyst.prover(), pace, quietly);
    }
    return advice;
}

std::vector<Remark> review(const Board& start, std::span<const Move> moves, Pace pace,
                           const Work& work) {
    std::vector<Board> boards{start};
    for (const Move& move : moves) {
        boards.push_back(boards.back().after(move));
    }
    if (start.variant() == Variant::Brussels) {
        const std::optional<Side> winner = provenWinner(start.startingSpots(), start.variant());
        return std::vector(moves.size(), Remark{winner, winner, std::nullopt});
    }

    // From the end, since the proof of a position helps with those before it.
    std::vector<Remark> remarks(moves.size());
    Random random(coachSeed);
    detail::Analyst analyst(start.variant(), true, detail::threadsFor(pace));
    std::optional<Side> winnerAfter;
    int failures = 0;
    for (std::size_t index = boards.size(); index-- > 0;) {
        work.report(1 - static_cast<double>(index + 1) / static_cast<double>(boards.size()));
        const Board& board = boards[index];
        detail::Budget budget = detail::budgetToSolve(
            board, pace, failures < mostFailuresInReview ? timeToReviewMove : 0ms);
        const detail::Analysis analysis = analyst.analyse(board, random, budget, {work.stop});
        const std::optional<Side> winner =
            winnerAfter == board.toMove() ? winnerAfter : winnerOf(board, analysis);
        failures += winner ? 0 : 1;
        if (index < moves.size()) {
            remarks[index] = {winner, winnerAfter, std::nullopt};
            if (winner == board.toMove() && winnerAfter == opponentOf(board.toMove())) {
                remarks[index].better = analysis.moves[analysis.winning.front()];
            }
        }
        winnerAfter = winner;
    }
    return remarks;
}

} // namespace napkin::sprouts
