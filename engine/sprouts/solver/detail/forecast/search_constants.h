#pragma once

#include "engine/sprouts/rules/board.h"

namespace napkin::sprouts::solver_detail {

/// All that was tuned in the search. These change what a proof costs, and never what is proven.
struct SearchConstants {
    // From the network's outputs to a forecast.

    /// The search leads to where the network errs, so it does best with less than the fitted
    /// certainty.
    float trustInValue = 0.85F;
    float trustInCost = 0.375F;
    /// The power of a part's moves in its cost.
    float growth = 1.19F;
    /// The factors on a value's odds, and on the cost, once a precedent has it.
    float precedentOdds = 10;
    float precedentCost = 0.4F;

    // From a forecast to proof numbers.

    /// Before its expansion, a win looks this much cheaper to prove than a loss.
    float winToLossRatio = 0.19F;
    /// Added to a chance, so that no forecast is trusted for ever.
    float lossDoubt = 0.005F;
    float winDoubt = 0.055F;
    /// The value of a sum's easier part serves many sums.
    float valueToOutcomeRatio = 0.67F;
    /// That a sum is lost although one of its values is not the expected one.
    float luckyChance = 0.12F;

    // From the options' proof numbers to their parent's.

    /// Proofs of different options share most of their work, so all but the hardest count this
    /// little.
    float unsharedWork = 0.35F;
    /// The work of proving a loss is divided by this power of its chance. Without that, the search
    /// gets stuck in positions that are nearly, but not quite, lost.
    float lossWariness = 0.3F;
    /// A part that is wanted by many options looks cheaper by this power of their number.
    static constexpr float demandDiscount = 0.2F;
    /// A part that has resisted more moves than this looks dearer, by this power of how many times
    /// more. Proof numbers alone can stay low in a very long line that has an easy alternative.
    std::uint32_t effortOfEasyPart = 10'000;
    float effortMarkup = 0.2F;
    /// In choosing which part of a sum to value, each step in its nimber makes it this much dearer.
    static constexpr float markupPerNimber = 1.3F;

    // From proof numbers to the next step.

    /// The search stays with an option until it looks this much harder than the next best.
    float patience = 1.21F;
    /// The factor on an option's price while another thread is still listing its moves.
    float expansionPenalty = 3;
    /// With other threads at work, the limits along a path are out of date after so many
    /// expansions.
    std::uint32_t expansionsPerDescent = 30;
};

inline constexpr SearchConstants normalConstants{};
inline constexpr SearchConstants misereConstants{.growth = 0.755F,
                                                 .winToLossRatio = 0.27F,
                                                 .lossDoubt = 0.0085F,
                                                 .winDoubt = 0.096F,
                                                 .unsharedWork = 0.22F};

constexpr const SearchConstants& constantsFor(Variant variant) {
    return variant == Variant::Misere ? misereConstants : normalConstants;
}

} // namespace napkin::sprouts::solver_detail
