#include "engine/sprouts/solver/detail/forecast/network.h"

#include <cstring>
#include <numeric>

namespace napkin::sprouts::solver_detail {
namespace {

using FourFloats [[gnu::vector_size(16)]] = float;

/// Left to themselves, compilers fail to keep a sum of rows in vector registers.
template <class Vector, std::size_t Width>
class RowSum {
public:
    explicit RowSum(const Row<Width>& start) {
#pragma GCC unroll 32
        for (std::size_t at = 0; at < Width / lanes; ++at) {
            std::memcpy(&sums_[at], &start[at * lanes], sizeof(Vector));
        }
    }

    void add(const Row<Width>& row, float factor = 1) {
#pragma GCC unroll 32
        for (std::size_t at = 0; at < Width / lanes; ++at) {
            Vector terms;
            std::memcpy(&terms, &row[at * lanes], sizeof(Vector));
            sums_[at] += factor * terms;
        }
    }

    void rectify() {
#pragma GCC unroll 32
        for (Vector& sum : sums_) {
            sum = sum > 0 ? sum : 0;
        }
    }

    void copyTo(Row<Width>& row) const {
#pragma GCC unroll 32
        for (std::size_t at = 0; at < Width / lanes; ++at) {
            std::memcpy(&row[at * lanes], &sums_[at], sizeof(Vector));
        }
    }

private:
    static constexpr std::size_t lanes = sizeof(Vector) / sizeof(float);

    Vector sums_[Width / lanes]; // NOLINT(modernize-avoid-c-arrays)
};

/// The network's work, with vectors of one width. All widths give the same result.
template <class Vector>
struct Pass {
    static constexpr std::size_t width = Network::width;
    static constexpr std::size_t signCount = Network::signCount;

    const Network& network;
    Network::Activity& activity;

    Network::Digest operator()(const Features& features) const {
        const std::size_t count = features.ends.size();
        for (std::size_t region = 0; region < count; ++region) {
            RowSum<Vector, width> sum({});
            for (const Trait trait : features.traitsOf(region)) {
                sum.add(network.traits[trait]);
            }
            sum.rectify();
            sum.copyTo(activity.regions[0][region]);
        }
        for (std::size_t round = 0; round < Network::roundCount; ++round) {
            exchangeMessages(round, features);
        }
        Network::Digest digest;
        for (std::size_t region = 0; region < count; ++region) {
            const Row<width>& last = activity.regions.back()[region];
            Row<signCount>& signs = activity.signs[region];
            through(network.signs, last).copyTo(signs);
            for (std::size_t at = 0; at < signCount; ++at) {
                signs[at] /= std::sqrt(1 + signs[at] * signs[at]);
            }
            digest.add({last, signs});
        }
        return digest;
    }

    Row<Network::outputCount> operator()(const Network::Digest& digest) const {
        Row<width + 2 * signCount> whole;
        std::ranges::copy(digest.sum, whole.begin());
        for (std::size_t sign = 0; sign < signCount; ++sign) {
            whole[width + sign] = Network::signScale * digest.signs[sign];
            whole[width + signCount + sign] = -Network::signScale * digest.signs[sign];
        }
        activity.whole = rectified(whole);
        RowSum hidden = through(network.hidden, activity.whole);
        hidden.rectify();
        hidden.copyTo(activity.hidden);
        Row<Network::outputCount> outputs;
        through(network.output, activity.hidden).copyTo(outputs);
        return outputs;
    }

    void exchangeMessages(std::size_t round, const Features& features) const {
        const Network::Round& layers = network.rounds[round];
        const std::span after = std::span(activity.regions[round + 1]).first(features.ends.size());
        for (std::size_t region = 0; region < after.size(); ++region) {
            const Row<width>& before = activity.regions[round][region];
            RowSum<Vector, width> own(layers.own.bias);
            RowSum<Vector, width> message(layers.message.bias);
            forEachActive(before, [&](std::size_t input) {
                own.add(layers.own.weights[input], before[input]);
                message.add(layers.message.weights[input], before[input]);
            });
            own.copyTo(after[region]);
            message.copyTo(activity.messages[region]);
        }
        for (const auto& [region, neighbour] : features.neighbours) {
            RowSum<Vector, width> sum(after[region]);
            sum.add(activity.messages[neighbour]);
            sum.copyTo(after[region]);
        }
        for (Row<width>& region : after) {
            RowSum<Vector, width> sum(region);
            sum.rectify();
            sum.copyTo(region);
        }
    }

    template <std::size_t Inputs, std::size_t Outputs>
    static RowSum<Vector, Outputs> through(const Layer<Inputs, Outputs>& layer,
                                           const Row<Inputs>& inputs) {
        RowSum<Vector, Outputs> sum(layer.bias);
        forEachActive(inputs,
                      [&](std::size_t input) { sum.add(layer.weights[input], inputs[input]); });
        return sum;
    }
};

// On Windows, GCC does not align the stack for wider vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define NAPKIN_WIDE_VECTORS

using EightFloats [[gnu::vector_size(32)]] = float;
using SixteenFloats [[gnu::vector_size(64)]] = float;

[[gnu::target("avx2"), gnu::flatten]] auto passInEights(const Network& network, const auto& input,
                                                        Network::Activity& activity) {
    return Pass<EightFloats>{network, activity}(input);
}

[[gnu::target("avx512f"), gnu::flatten]] auto
passInSixteens(const Network& network, const auto& input, Network::Activity& activity) {
    return Pass<SixteenFloats>{network, activity}(input);
}
#endif

[[gnu::flatten]] auto passInWidestVectors(const Network& network, const auto& input,
                                          Network::Activity& activity) {
#ifdef NAPKIN_WIDE_VECTORS
    if (__builtin_cpu_supports("avx512f")) {
        return passInSixteens(network, input, activity);
    }
    if (__builtin_cpu_supports("avx2")) {
        return passInEights(network, input, activity);
    }
#endif
    return Pass<FourFloats>{network, activity}(input);
}

} // namespace

void Network::Digest::add(const Digest& other) {
    addScaled(sum, other.sum);
    Row<signCount> product;
    std::ranges::transform(signs, other.signs, product.begin(), std::multiplies());
    signs = product;
}

Network::Digest Network::digestOf(const Features& features, Activity& activity) const {
    if (const std::size_t count = features.ends.size(); activity.messages.size() < count) {
        activity.regions.fill(std::vector<Row<width>>(count));
        activity.messages.resize(count);
        activity.signs.resize(count);
    }
    return passInWidestVectors(*this, features, activity);
}

Row<Network::outputCount> Network::outputsFor(const Digest& digest, Activity& activity) const {
    return passInWidestVectors(*this, digest, activity);
}

Row<Forecast::valueCount> chancesOf(const Row<Network::outputCount>& outputs, float trust) {
    Row<Forecast::valueCount> chances;
    const float highest = std::ranges::max(std::span(outputs).first(chances.size()));
    for (std::size_t value = 0; value < chances.size(); ++value) {
        chances[value] = std::exp(trust * (outputs[value] - highest));
    }
    const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

} // namespace napkin::sprouts::solver_detail
