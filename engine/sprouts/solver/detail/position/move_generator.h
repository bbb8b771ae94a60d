#pragma once

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/position/canonicalizer.h"
#include "engine/sprouts/solver/detail/position/move_history.h"
#include "engine/sprouts/solver/detail/position/move_lister.h"
#include "engine/sprouts/solver/detail/position/pendant_table.h"

#include <memory>

namespace napkin::sprouts::solver_detail {

/// The search, the book's verifier and the players all look at this many moves of a land at most.
inline constexpr std::size_t mostMovesOfLand = 100'000;

/// Returns whether to go on. The sum is valid only during the call.
using SumVisitor = std::function<bool(const Sum&)>;

/// Ends a search that meets a land too wide to keep within the memory limit, let alone to solve.
class TooManyMoves : public Error {
public:
    TooManyMoves();
};

/// The move generator, from a land's key to the keys of what each move leaves.
class MoveGenerator {
public:
    /// With a table, the lands that it makes have simplified pendants, and come with a heap.
    explicit MoveGenerator(const PendantTable* pendants = nullptr)
        : simplifier_(pendants != nullptr ? std::make_unique<PendantSimplifier>(*pendants)
                                          : nullptr) {}

    /// Tries first the kinds of move that have lately ended a visit. Some children come more than
    /// once. `visit` must not use this generator.
    /// Throws `TooManyMoves` after `mostMovesOfLand`.
    bool forEachChild(Key land, const SumVisitor& visit);

    /// Adds the land with so many fewer untouched spots, once for each region that can spare them.
    void addThinned(Key land, Index fewer, Sum& lands);

    const Sum& landsAfter(const Position& position, const LandMove& move) {
        applyMove(position, move, child_);
        return landsOf(child_);
    }

    const Sum& landsOf(const Position& position);
    const Sum& landsOf(Key land) {
        child_.read(land);
        return landsOf(child_);
    }
    /// The lands as a move would leave them.
    Sum simplified(const Sum& lands);

private:
    struct alignas(8) Rank {
        std::uint16_t success;
        /// In the batch.
        std::uint16_t place;
        MoveHistory::Kind kind;

        int order() const { return place - success * int{mostMovesInBatch}; }
    };
    static constexpr std::size_t mostMovesInBatch = 2'048;

    bool visitBatch(const SumVisitor& visit);

    MoveHistory history_;
    std::vector<LandMove> batch_;
    std::vector<Rank> ranks_;
    Position parent_;
    Position child_;
    Position reduced_;
    std::unique_ptr<PendantSimplifier> simplifier_;
    Canonicalizer canonicalizer_;
    Sum lands_;
};

} // namespace napkin::sprouts::solver_detail
