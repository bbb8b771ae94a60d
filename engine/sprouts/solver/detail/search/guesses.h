#pragma once

#include "engine/sprouts/solver/detail/forecast/search_constants.h"
#include "engine/sprouts/solver/detail/search/node.h"

// Turns forecasts into proof numbers: the cost of a proof, over the chance that there is one.
namespace napkin::sprouts::solver_detail {

/// What the couple's search has found, or a first guess if it was never searched.
Guess guessAt(const Node& node, Heap heap, const SearchConstants& constants);

/// For one or more open parts, of which all but the last need a value.
Guess guessAtSum(std::span<const Node* const> parts, Heap heap, const SearchConstants& constants);

/// Halfway, in odds, between the forecast and the chance that all open options are won.
float revisedChanceOfLoss(float byForecast, float byOptions);

/// Of the heaps beside which the part is not yet proven won.
Heap likeliestValue(const Node& node);

} // namespace napkin::sprouts::solver_detail
