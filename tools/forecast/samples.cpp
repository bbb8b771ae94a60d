#include "tools/forecast/samples.h"

#include "engine/sprouts/solver/detail/book/book_checker.h"
#include "engine/sprouts/solver/detail/search/prover.h"

#include <cmath>

namespace napkin::fitting {
namespace {

using namespace sprouts;
using namespace sprouts::solver_detail;

/// A search that knows this much is halfway between a game's and one for the book.
constexpr std::int64_t stepsPerProver = 40'000'000;
constexpr std::int64_t stepsPerPosition = 500'000;
constexpr std::size_t bytesPerProver = 3'000'000'000;
constexpr std::size_t winsPerEntry = 4;

/// Random moves in the largest land. Lines that enclose leave many small lands, as players do, and
/// lines that join boundaries leave large, tangled ones.
Sum randomLands(Variant variant, Random& random) {
    const auto generator = std::make_unique<MoveGenerator>();
    const auto position = std::make_unique<Position>();
    const int spots = random.between(8, variant == Variant::Misere ? 20 : 26);
    const int joinsInTen = random.between(0, 8);
    Sum lands = startOf(static_cast<std::size_t>(spots));
    for (int count = random.between(1, spots * (4 + joinsInTen) / 8); count > 0; --count) {
        std::vector<Key> parts = lands.parts();
        std::ranges::sort(parts, {}, livesOf);
        position->read(parts.back());
        std::vector<LandMove> joins;
        std::vector<LandMove> splits;
        forEachMove(*position, [&](const LandMove& move) {
            (move.splits ? splits : joins).push_back(move);
            return splits.size() < mostMovesOfLand;
        });
        const bool isJoin = splits.empty() || (!joins.empty() && random.between(0, 9) < joinsInTen);
        Sum after = generator->landsAfter(*position, random.pick(isJoin ? joins : splits));
        parts.pop_back();
        for (const Key part : parts) {
            after.add(part);
        }
        lands = after;
    }
    return lands;
}

/// In misère play the outputs 2 and 3 both stand for having no value.
std::uint64_t anyValueIn(Variant variant) {
    return variant == Variant::Misere ? 0b1111 : ~std::uint64_t{0};
}

/// `values` has a bit for each that is possible.
Sample sampleOf(Key part, std::uint64_t values, Convention& convention) {
    Sample sample{convention.featuresOf(part), 0, std::nullopt};
    for (unsigned value = 0; value < Node::heapLimit; ++value) {
        if (((values >> value) & 1U) != 0) {
            const unsigned output =
                std::min(value, Forecast::valueCount - 1U) ^ sample.features.parity;
            sample.possibleValues |= static_cast<std::uint8_t>(1U << output);
        }
    }
    return sample;
}

/// Wins are many and mostly foreseen, so one is kept by how much it surprised the forecast.
bool isWorthLearning(const Node& won, Random& random) {
    std::size_t surprise = won.options != nullptr ? 100 : 10;
    for (Heap heap = 0; heap < Forecast::valueCount; ++heap) {
        surprise += won.isWonBeside(heap) ? won.forecast.chances[heap] : 0U;
    }
    return won.couples != nullptr && random.below(600) < surprise;
}

} // namespace

void addSearchSamples(Variant variant, std::int64_t steps, Random& random,
                      std::vector<Sample>& samples) {
    for (; steps > 0; steps -= stepsPerProver) {
        Prover prover(variant, nullptr, 1, bytesPerProver);
        for (std::int64_t left = std::min(steps, stepsPerProver); left > 0;) {
            Sum sum = prover.sumOf(randomLands(variant, random), {});
            sum.heap = static_cast<Heap>(random.below(2));
            const std::int64_t allowed = std::min(left, stepsPerPosition);
            Budget budget{allowed};
            prover.searchOutcome(sum, budget, {});
            // A search only values the lands that it likes, which would bias the network.
            for (const Key land : variant == Variant::Normal ? sum.parts() : std::vector<Key>()) {
                prover.searchValue(land, budget, {});
            }
            left -= 1 + allowed - *budget.steps;
        }
        Convention& convention = prover.convention();
        const auto learn = [&](const Node& node) {
            if (node.value != Node::noValue) {
                samples.push_back(sampleOf(node.key(), std::uint64_t{1} << node.value, convention));
                samples.back().cost =
                    std::log(static_cast<float>(node.effort + 1) / convention.movesOf(node.key()));
            } else if (node.wins != 0 && isWorthLearning(node, random)) {
                samples.push_back(
                    sampleOf(node.key(), anyValueIn(variant) & ~node.wins, convention));
            }
        };
        prover.graph().forEachNode(learn, {});
    }
}

void addBookSamples(Variant variant, Random& random, std::vector<Sample>& samples) {
    const ProofBook& book = shippedProofBook(variant);
    const std::unique_ptr<Convention> convention =
        makeConvention(variant, book.makeTrees(), {&book.pendants()});
    for (std::size_t index = 0; index < book.entries().size(); ++index) {
        const auto [part, value] = book.entries()[index];
        samples.push_back(sampleOf(part, std::uint64_t{1} << value, *convention));
        const std::vector<Sum> options = optionsOf(*convention, part, [] {});
        for (std::size_t count = 0; count < winsPerEntry; ++count) {
            if (const Sum& won = random.pick(options); won.size() == 1) {
                const std::uint64_t ruledOut = std::uint64_t{1} << (won.heap ^ value);
                samples.push_back(sampleOf(won[0], anyValueIn(variant) & ~ruledOut, *convention));
            }
        }
    }
}

} // namespace napkin::fitting
