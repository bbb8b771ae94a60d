#include "tools/forecast/training.h"

#include <cmath>
#include <numeric>

namespace napkin::fitting {
namespace {

using namespace sprouts::solver_detail;

constexpr std::size_t batchSize = 512;
constexpr float longestStep = 0.003F;
/// Keeps the weights of rare traits near zero.
constexpr float decay = 0.02F;
/// How much the cost counts beside the value.
constexpr float costShare = 0.15F;

template <std::size_t Width>
float dot(const Row<Width>& one, const Row<Width>& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
}

/// Adds to the layer's gradients, and returns those of its inputs, which are rectified.
template <std::size_t Inputs, std::size_t Outputs>
Row<Inputs> backThrough(const Layer<Inputs, Outputs>& layer, const Row<Inputs>& inputs,
                        const Row<Outputs>& outputGradients, Layer<Inputs, Outputs>& gradients) {
    Row<Inputs> inputGradients{};
    addScaled(gradients.bias, outputGradients);
    forEachActive(inputs, [&](std::size_t input) {
        addScaled(gradients.weights[input], outputGradients, inputs[input]);
        inputGradients[input] = dot(layer.weights[input], outputGradients);
    });
    return inputGradients;
}

/// The error is the surprise at the sample's values, plus the square of the miss in cost.
Row<Network::outputCount> gradientsOfError(const Row<Network::outputCount>& outputs,
                                           const Sample& sample) {
    const Row<Forecast::valueCount> chances = chancesOf(outputs);
    Row<Forecast::valueCount> possible{};
    for (std::size_t value = 0; value < chances.size(); ++value) {
        possible[value] = ((sample.possibleValues >> value) & 1U) != 0 ? chances[value] + 1e-9F : 0;
    }
    const float total = std::accumulate(possible.begin(), possible.end(), 0.0F);
    Row<Network::outputCount> gradients{};
    for (std::size_t value = 0; value < chances.size(); ++value) {
        gradients[value] = chances[value] - possible[value] / total;
    }
    if (sample.cost) {
        gradients[Network::costOutput] = costShare * (outputs[Network::costOutput] - *sample.cost);
    }
    return gradients;
}

/// Sums the gradient of the error by each weight over a batch of samples.
class Backpropagation {
public:
    explicit Backpropagation(const Network& network) : network_(network) {}

    Network& gradients() { return *gradients_; }

    void add(const Sample& sample) {
        const Features& features = sample.features;
        const Network::Digest digest = network_.digestOf(features, activity_);
        const auto outputs = gradientsOfError(network_.outputsFor(digest, activity_), sample);
        const auto hidden =
            backThrough(network_.output, activity_.hidden, outputs, gradients_->output);
        addDigest(backThrough(network_.hidden, activity_.whole, hidden, gradients_->hidden),
                  features.ends.size());
        for (std::size_t round = Network::roundCount; round-- > 0;) {
            addRound(round, features);
        }
        for (std::size_t region = 0; region < own_.size(); ++region) {
            const Row<Network::width> gradients = whereActive(0, region);
            for (const Trait trait : features.traitsOf(region)) {
                addScaled(gradients_->traits[trait], gradients);
            }
        }
    }

private:
    void addDigest(const Row<Network::width + 2 * Network::signCount>& whole, std::size_t regions) {
        Row<Network::signCount> product;
        for (std::size_t at = 0; at < product.size(); ++at) {
            product[at] = Network::signScale * (whole[Network::width + at] -
                                                whole[Network::width + product.size() + at]);
        }
        own_.resize(regions);
        for (std::size_t region = 0; region < regions; ++region) {
            Row<Network::signCount> signs = product;
            for (std::size_t other = 0; other < regions; ++other) {
                for (std::size_t at = 0; at < signs.size(); ++at) {
                    const float sign = activity_.signs[other][at];
                    const float slack = std::max(1 - sign * sign, 0.0F);
                    signs[at] *= other == region ? slack * std::sqrt(slack) : sign;
                }
            }
            own_[region] = backThrough(network_.signs, activity_.regions.back()[region], signs,
                                       gradients_->signs);
            for (std::size_t at = 0; at < Network::width; ++at) {
                own_[region][at] += whole[at];
            }
        }
    }

    void addRound(std::size_t round, const Features& features) {
        for (std::size_t region = 0; region < own_.size(); ++region) {
            own_[region] = whereActive(round + 1, region);
        }
        messages_.assign(own_.size(), {});
        for (const auto& [region, neighbour] : features.neighbours) {
            addScaled(messages_[neighbour], own_[region]);
        }
        const Network::Round& layers = network_.rounds[round];
        Network::Round& gradients = gradients_->rounds[round];
        for (std::size_t region = 0; region < own_.size(); ++region) {
            const Row<Network::width>& inputs = activity_.regions[round][region];
            own_[region] = backThrough(layers.own, inputs, own_[region], gradients.own);
            addScaled(own_[region],
                      backThrough(layers.message, inputs, messages_[region], gradients.message));
        }
    }

    Row<Network::width> whereActive(std::size_t round, std::size_t region) const {
        Row<Network::width> gradients = own_[region];
        for (std::size_t at = 0; at < gradients.size(); ++at) {
            gradients[at] = activity_.regions[round][region][at] > 0 ? gradients[at] : 0;
        }
        return gradients;
    }

    const Network& network_;
    std::unique_ptr<Network> gradients_ = std::make_unique<Network>();
    Network::Activity activity_;
    /// For each region, the gradients of its own row and of its message.
    std::vector<Row<Network::width>> own_;
    std::vector<Row<Network::width>> messages_;
};

/// Kingma and Ba's rule: a weight moves by its mean gradient over the gradient's usual size.
class Adam {
public:
    /// Clears the gradients.
    void step(std::span<float> weights, std::span<float> gradients, float length) {
        means_.resize(weights.size());
        squares_.resize(weights.size());
        for (std::size_t at = 0; at < weights.size(); ++at) {
            // The tiny term keeps the means of unused traits from becoming slow, subnormal numbers.
            const float gradient = gradients[at] + 1e-12F;
            means_[at] += 0.1F * (gradient - means_[at]);
            squares_[at] += 0.002F * (gradient * gradient - squares_[at]);
            weights[at] -=
                length * (means_[at] / (std::sqrt(squares_[at]) + 0.1F) + decay * weights[at]);
            gradients[at] = 0;
        }
    }

private:
    std::vector<float> means_;
    std::vector<float> squares_;
};

} // namespace

std::unique_ptr<Network> randomNetwork(Random& random) {
    auto network = std::make_unique<Network>();
    const std::span<float> weights = network->weights();
    for (std::size_t at = 0; at < weights.size(); ++at) {
        const float most = at < traitCount * Network::width ? 0.1F : 0.15F;
        weights[at] = most * static_cast<float>(random.between(-1000, 1000)) / 1000;
    }
    // Signs that start near one keep their product from vanishing.
    network->signs.bias.fill(1.5F);
    return network;
}

void train(Network& network, std::span<const Sample> samples, int passes, Random& random) {
    Backpropagation backpropagation(network);
    Adam adam;
    const std::size_t batches = samples.size() * static_cast<std::size_t>(passes) / batchSize;
    for (std::size_t batch = 0; batch < batches; ++batch) {
        for (std::size_t count = 0; count < batchSize; ++count) {
            backpropagation.add(random.pick(samples));
        }
        const float done = static_cast<float>(batch) / static_cast<float>(batches);
        adam.step(network.weights(), backpropagation.gradients().weights(),
                  longestStep * std::min(50 * done, 1 - done));
    }
}

std::string spellWeights(Network& network) {
    std::string text =
        "// Version, traits, width, rounds, signs, hidden width and outputs; then the weights.\n";
    for (const std::int16_t number : Network::header) {
        text += std::to_string(number) + ',';
    }
    text += '\n';
    for (std::size_t count = 0; const float weight : network.weights()) {
        text += std::to_string(std::lround(weight / Network::storedUnit));
        text += ++count % Network::width == 0 || count == network.weights().size() ? ",\n" : ",";
    }
    return text;
}

} // namespace napkin::fitting
