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
    const Node& last = *parts.back();
    if (parts.size() == 1) {
        return guessAt(last, heap, constants);
    }
    float valuesCost = 0;
    float chanceOfValues = 1;
    for (const Node* part : parts.first(parts.size() - 1)) {
        const Heap value = likeliestValue(*part);
        const ProofNumbers numbers = guessAt(*part, value, constants).numbers;
        valuesCost += constants.valueToOutcomeRatio *
                      std::min(numbers.loss, numbers.win + part->forecast.cost);
        chanceOfValues *= part->forecastChanceOfLoss(value);
        heap ^= value;
    }

    const float cost = last.forecast.cost;
    const bool isWon = last.isWonBeside(heap);
    const Guess rest =
        isWon ? Guess{{0, cost / constants.lossDoubt}, 0} : guessAt(last, heap, constants);
    const float expectedLoss = isWon ? 0 : chanceOfValues * last.forecastChanceOfLoss(heap);
    const float luckyLoss = (1 - chanceOfValues) * constants.luckyChance;
    return {{valuesCost / (1 - expectedLoss + constants.winDoubt) + rest.numbers.win,
             valuesCost / (expectedLoss + luckyLoss + constants.lossDoubt) +
                 1 / (chanceOfValues / rest.numbers.loss + luckyLoss / cost)},
            chanceOfValues * rest.chanceOfLoss + luckyLoss};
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

} // namespace napkin::sprouts::solver_detail
