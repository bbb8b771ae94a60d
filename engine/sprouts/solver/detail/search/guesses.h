#pragma once

#include "engine/sprouts/solver/detail/forecast/search_constants.h"
#include "engine/sprouts/solver/detail/search/node.h"

// Turns forecasts into proof numbers: the cost of a proof, over the chance that there is one.
namespace napkin::sprouts::solver_detail {

/// What the couple's search has found, or a first guess if it was never searched.
Guess guessAt(const Node& node, Heap heap, const SearchConstants& constants);

/// For one or more open parts, the hardest last.
Guess guessAtSum(std::span<const Node* const> parts, Heap heap, const SearchConstants& constants);

/// Halfway, in odds, between the forecast and the chance that all open options are won.
float revisedChanceOfLoss(float byForecast, float byOptions);

/// Of the heaps beside which the part is not yet proven won.
Heap likeliestValue(const Node& node);

/// Guesses at a sum of open parts, which needs the values of all but the hardest.
class SumGuess {
public:
    explicit SumGuess(const SearchConstants& constants) : constants_(constants) {}

    /// Returns the value that it expects.
    Heap addEasierPart(const Node& node);

    /// `heap` includes the expected values.
    Guess with(const Node& hardest, Heap heap) const;

private:
    const SearchConstants& constants_;
    float valuesCost_ = 0;
    /// That all values are the expected ones.
    float chance_ = 1;
};

} // namespace napkin::sprouts::solver_detail
