#pragma once

#include "engine/common/random.h"
#include "engine/sprouts/solver/detail/play/candidates.h"
#include "engine/sprouts/solver/detail/play/fair_lock.h"
#include "engine/sprouts/solver/detail/search/prover.h"
#include "engine/sprouts/solver/player.h"

#include <map>

namespace napkin::sprouts::solver_detail {

/// A board and its distinct moves, as the search sees them.
struct MoveList {
    struct Entry {
        Move move;
        /// What the move leaves to the opponent: as lands, and as the parts that are searched.
        Sum lands;
        Sum sum;
    };

    Sum board;
    std::vector<Entry> entries;
    /// False if the board has too many moves to list them all.
    bool complete = true;

    void shuffle(Random& random);
};

struct Verdict {
    /// For the player to move, if proven.
    std::optional<Outcome> outcome;
    /// The first move in the list that is proven to win; one from the book, if there is any.
    std::optional<std::size_t> winning;
};

/// Answers questions about the boards of one variant, other than Brussels Sprouts. It is for one
/// thread at a time; a function that takes the `FairLock` lets others in between its searches.
class Analyst {
public:
    Analyst(Variant variant, unsigned threads);

    Variant variant() const { return prover_.variant(); }
    Prover& prover() { return prover_; }
    Sum sumOf(const Board& board, const TaskControl& task);
    MoveList listMoves(const Board& board, const TaskControl& task);

    std::optional<Outcome> knownOutcome(const Sum& sum);
    /// Remembers a proven outcome, however the search's memory shrinks.
    void keep(const Sum& sum, Outcome outcome);
    std::int64_t stepsSpentOn(const Sum& sum) const;
    /// How a sum without a known outcome looked when it was last searched, or else looks now.
    Guess guessAt(const Sum& open);

    /// Searches the sum for a spell that grows with the steps already spent on it.
    void searchFurther(const Sum& sum, Budget& budget, FairLock& lock, const TaskControl& task);
    /// Tries to prove them all, and always goes on with the least searched.
    void searchEach(std::span<const Sum> sums, Budget& budget, FairLock& lock,
                    const TaskControl& task);
    /// Tries to prove what each move leaves.
    void valueEach(const MoveList& list, Budget& budget, FairLock& lock, const TaskControl& task);
    /// Searches until one move is proven to win, or all to lose.
    Verdict judge(const MoveList& list, Budget& budget, const TaskControl& task);
    /// A proven win if there is one. The budget is for choosing among the other moves.
    Choice bestMove(const MoveList& list, const Verdict& verdict, Budget& budget, FairLock& lock,
                    const TaskControl& task);

    void trimMemory(const TaskControl& task);

private:
    /// What the analyst remembers of a position that it was asked about.
    struct Note {
        std::optional<Outcome> outcome;
        std::optional<Guess> guess{};
        std::int64_t steps = 0;
        bool isKept = false;
    };

    Sum simplified(const Sum& sum);
    Note& noteOn(const Sum& sum);
    std::optional<std::size_t> firstWinningMove(const MoveList& list, const TaskControl& task);
    std::vector<Move> otherWins(const MoveList& list, std::size_t winning, const TaskControl& task);
    bool isQuickToSolve(const Sum& lands) const;

    Prover prover_;
    std::map<Sum, Note> notes_;
};

} // namespace napkin::sprouts::solver_detail
