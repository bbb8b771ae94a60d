#pragma once

#include "engine/sprouts/solver/advice.h"
#include "engine/sprouts/solver/estimate.h"

#include <chrono>
#include <memory>
#include <span>

namespace napkin::sprouts {

struct MoveValue {
    Move move;
    /// Who wins after the move with best play, if proven.
    std::optional<Side> winner;
};

struct MoveEstimate {
    Move move;
    /// For the board after it.
    Estimate estimate;
};

struct MoveValues {
    /// No two lead to the same position. A board always gives the same order.
    std::vector<MoveValue> moves{};
    /// If they were ranked, the dozen open moves with the best chances, the best first.
    std::vector<MoveEstimate> likeliest{};
    /// False if the board has too many moves to list them all.
    bool complete = true;
};

/// All that is proven about the boards of one game, under one memory limit. Each question builds
/// on the work of those before it, so asking again goes further.
///
/// Threads may share an analysis. They take turns, and a question with a `time` gives way to the
/// others. With `Pace::Repeatable`, a time stands for a fixed amount of work.
class Analysis {
public:
    using Time = std::chrono::milliseconds;

    /// Does no work yet. Every board that is asked about must be of this variant.
    explicit Analysis(Variant variant, Pace pace = Pace::Repeatable);
    ~Analysis();
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    Variant variant() const;

    /// Who wins from the board with best play, if that can be proven in time.
    std::optional<Side> winner(const Board& board, Time time, const TaskControl& task = {});
    /// The same for a line of play, in which each board follows from the one before by a move.
    std::vector<std::optional<Side>> winners(std::span<const Board> line, Time time,
                                             const TaskControl& task = {});
    MoveValues valueMoves(const Board& board, Time time, const TaskControl& task = {});
    /// Spends half of the time on the open moves that look best.
    MoveValues valueAndRankMoves(const Board& board, Time time, const TaskControl& task = {});
    /// A move that is proven to win.
    std::optional<Move> winningMove(const Board& board, Time time, const TaskControl& task = {});

    /// For each board of a line, what is proven, or else an estimate. The time goes evenly to the
    /// open boards, where `winners` favours the last.
    std::vector<Outlook> outlooks(std::span<const Board> line, Time time,
                                  const TaskControl& task = {});

    /// A proven win, or else the best try; `random` chooses among equals. Takes under three
    /// seconds. The game must not be over.
    Choice bestMove(const Board& board, Random& random, const TaskControl& task = {});
    /// Takes about three seconds at most.
    Advice advise(const Board& board, const TaskControl& task = {});

    /// If the search holds much memory, frees all but the proofs that cost most.
    void trimMemory(const TaskControl& task = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace napkin::sprouts
