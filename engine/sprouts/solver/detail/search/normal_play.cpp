#include "engine/sprouts/solver/detail/search/normal_play.h"

#include "engine/sprouts/solver/detail/search/difficulty.h"

#include <algorithm>

namespace napkin::sprouts::solver_detail {
namespace {

bool hasEqualLands(const Sum& lands) {
    for (std::size_t one = 1; one < lands.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (lands[one] == lands[other]) {
                return true;
            }
        }
    }
    return false;
}

Sum withoutPairs(const Sum& lands) {
    std::vector<Key> sorted = lands.parts();
    std::ranges::sort(sorted);
    Sum sum;
    sum.heap = lands.heap;
    for (std::size_t land = 0; land < sorted.size(); ++land) {
        if (land + 1 < sorted.size() && sorted[land] == sorted[land + 1]) {
            ++land;
        } else {
            sum.add(sorted[land]);
        }
    }
    return sum;
}

} // namespace

Sum NormalPlay::sumOf(const Sum& lands, const Heartbeat& /*heartbeat*/) {
    return withoutPairs(generator_.simplified(lands));
}

void NormalPlay::forEachOption(Key part, const SumVisitor& visit, const Heartbeat& heartbeat) {
    generator_.forEachChild(part, [&](const Sum& lands) {
        heartbeat();
        return hasEqualLands(lands) ? visit(withoutPairs(lands)) : visit(lands);
    });
}

float NormalPlay::movesOf(Key part) {
    return 1 + estimatedMoves(part);
}

const Features& NormalPlay::featuresOf(Key part) {
    features_.clear();
    featureReader_.addLand(part, features_);
    return features_;
}

Forecast NormalPlay::forecastFor(Key part) {
    return forecaster().forecastFor(
        forecaster().impressionOf(featuresOf(part), estimatedMoves(part)));
}

void NormalPlay::addThinned(Key part, Index fewer, Sum& parts) {
    generator_.addThinned(part, fewer, parts);
}

} // namespace napkin::sprouts::solver_detail
