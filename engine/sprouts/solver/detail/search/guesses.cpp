#include "engine/sprouts/solver/detail/search/guesses.h"

#include <cmath>
#include <stdexcept>

namespace napkin::sprouts::solver_detail {
namespace {

/// Neither the forecast nor the options are ever taken for certain.
float oddsOf(float chance, float doubt) {
    const float doubted = std::clamp(chance, doubt, 1 - doubt);
    return doubted / (1 - doubted);
}

} // namespace

Guess guessAt(const Node& node, Heap heap, const SearchConstants& constants) {
    if (const Couple* couple = node.coupleWith(heap)) {
        return couple->guess();
    }
    const float chance = node.forecastChanceOfLoss(heap);
    return {{constants.winToLossRatio * node.forecast.cost / (1 - chance + constants.winDoubt),
             node.forecast.cost / (chance + constants.lossDoubt)},
            chance};
}

Guess guessAtSum(std::span<const Node* const> parts, Heap heap, const SearchConstants& constants) {
    SumGuess guess(constants);
    for (const Node* easier : parts.first(parts.size() - 1)) {
        heap ^= guess.addEasierPart(*easier);
    }
    return parts.size() == 1 ? guessAt(*parts.back(), heap, constants)
                             : guess.with(*parts.back(), heap);
}

float revisedChanceOfLoss(float byForecast, float byOptions) {
    const float odds = std::sqrt(oddsOf(byForecast, 0.004F) * oddsOf(byOptions, 0.002F));
    return odds / (1 + odds);
}

Heap likeliestValue(const Node& node) {
    Heap likeliest = node.leastOpenHeap();
    if (likeliest == Node::heapLimit) {
        throw std::overflow_error("A land's nimber is above 63.");
    }
    for (Heap value = likeliest; value < Forecast::valueCount; ++value) {
        if (node.forecast.chances[value] > node.forecast.chances[likeliest] &&
            !node.isWonBeside(value)) {
            likeliest = value;
        }
    }
    return likeliest;
}

Heap SumGuess::addEasierPart(const Node& node) {
    const Heap value = likeliestValue(node);
    const ProofNumbers numbers = guessAt(node, value, constants_).numbers;
    valuesCost_ +=
        constants_.valueToOutcomeRatio * std::min(numbers.loss, numbers.win + node.forecast.cost);
    chance_ *= node.forecastChanceOfLoss(value);
    return value;
}

Guess SumGuess::with(const Node& hardest, Heap heap) const {
    const float cost = hardest.forecast.cost;
    const bool isWon = hardest.isWonBeside(heap);
    const Guess last =
        isWon ? Guess{{0, cost / constants_.lossDoubt}, 0} : guessAt(hardest, heap, constants_);
    const float expectedLoss = isWon ? 0 : chance_ * hardest.forecastChanceOfLoss(heap);
    const float luckyLoss = (1 - chance_) * constants_.luckyChance;
    return {{valuesCost_ / (1 - expectedLoss + constants_.winDoubt) + last.numbers.win,
             valuesCost_ / (expectedLoss + luckyLoss + constants_.lossDoubt) +
                 1 / (chance_ / last.numbers.loss + luckyLoss / cost)},
            chance_ * last.chanceOfLoss + luckyLoss};
}

} // namespace napkin::sprouts::solver_detail
