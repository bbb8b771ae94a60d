#pragma once

#include "engine/common/random.h"
#include "engine/sprouts/solver/detail/candidates.h"
#include "engine/sprouts/solver/detail/prover.h"
#include "engine/sprouts/solver/player.h"

namespace napkin::sprouts::detail {

/// A board's moves, and what they are proven to be worth.
struct Analysis {
    std::vector<Move> moves;
    /// What each move leaves to the opponent.
    std::vector<Sum> lands;
    std::vector<Sum> sums;
    /// For the player to move, if proven.
    std::optional<Outcome> outcome;
    /// Indices of moves that are proven to win: those of the book, if it has any.
    std::vector<std::size_t> winning;
};

/// Answers questions about the boards of one variant, other than Brussels Sprouts.
class Analyst {
public:
    Analyst(Variant variant, bool useBook, unsigned threads);

    Variant variant() const { return variant_; }
    Prover& prover() { return prover_; }

    /// Lists the moves in an order drawn from `random`, so that games vary.
    Analysis analyse(const Board& board, Random& random, Budget& budget, const Work& work);

    /// A proven win if there is one. The budget is for choosing among the other moves.
    Choice bestMove(const Analysis& analysis, Budget& budget, const Work& work);

    /// Tries to prove each sum, the easy ones first.
    void classify(std::span<const Sum> sums, Budget& budget, const Work& work);

    /// Frees the working memory and keeps the dearest proofs.
    void rest(const Work& work);

private:
    std::vector<std::size_t> winningMoves(const Analysis& analysis, const Work& work);
    std::optional<std::size_t> likeliestWin(const Analysis& analysis, Budget& budget,
                                            const Work& work);
    std::size_t trickiestMove(const Analysis& analysis, Budget& budget, const Work& work);
    std::vector<Sum> repliesTo(const Sum& lands, Budget& budget, const Work& work);

    Variant variant_;
    Prover prover_;
    std::unique_ptr<LandMover> mover_ = std::make_unique<LandMover>();
};

} // namespace napkin::sprouts::detail
