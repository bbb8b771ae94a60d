#include "engine/sprouts/solver/detail/forecast/network.h"

#include <memory>

namespace napkin::sprouts::solver_detail {
namespace {

using StoredWeights = std::array<std::int16_t, sizeof(Network) / sizeof(float)>;

constexpr StoredWeights normalWeights{
#include "resources/sprouts/normal.weights"
};
constexpr StoredWeights misereWeights{
#include "resources/sprouts/misere.weights"
};

std::unique_ptr<const Network> networkOf(const StoredWeights& stored) {
    auto network = std::make_unique<Network>();
    std::ranges::transform(stored, network->weights().begin(), [](std::int16_t weight) {
        return static_cast<float>(weight) * Network::storedUnit;
    });
    return network;
}

} // namespace

const Network& shippedNetwork(Variant variant) {
    if (variant == Variant::Misere) {
        static const auto misere = networkOf(misereWeights);
        return *misere;
    }
    static const auto normal = networkOf(normalWeights);
    return *normal;
}

} // namespace napkin::sprouts::solver_detail
