#pragma once

#include "engine/sprouts/solver/detail/cut_lister.h"
#include "engine/sprouts/solver/detail/speller.h"

namespace napkin::sprouts::detail {

/// Returns whether to go on. The sum lasts until it returns.
using SumVisitor = std::function<bool(const Sum&)>;

/// The move generator, from a land's key to the keys of what each move leaves.
class LandMover {
public:
    /// Some children come more than once. `visit` must not use this mover.
    bool forEachChild(Key land, const SumVisitor& visit) {
        parent_.read(land);
        return forEachCut(parent_, [&](const Cut& cut) { return visit(landsAfter(parent_, cut)); });
    }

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
