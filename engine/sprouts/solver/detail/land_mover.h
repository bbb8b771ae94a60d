#pragma once

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/cut_lister.h"
#include "engine/sprouts/solver/detail/speller.h"

namespace napkin::sprouts::detail {

/// Returns whether to go on. The sum lasts until it returns.
using SumVisitor = std::function<bool(const Sum&)>;

/// Ends a search that meets a land too wide to keep within the memory limit, let alone to solve.
class TooManyMoves : public Error {
public:
    TooManyMoves();
};

/// The move generator, from a land's key to the keys of what each move leaves.
class LandMover {
public:
    /// Some children come more than once. `visit` must not use this mover.
    /// Throws `TooManyMoves` once it has visited 100,000.
    bool forEachChild(Key land, const SumVisitor& visit);

    const Sum& landsAfter(const Sketch& position, const Cut& cut) {
        applyCut(position, cut, child_);
        return landsOf(child_);
    }

    const Sum& landsOf(const Sketch& position) {
        lands_.clear();
        speller_.addLands(position, lands_);
        return lands_;
    }

private:
    Sketch parent_;
    Sketch child_;
    Speller speller_;
    Sum lands_;
};

} // namespace napkin::sprouts::detail
