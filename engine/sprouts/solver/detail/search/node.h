#pragma once

#include "engine/sprouts/solver/detail/forecast/forecast.h"

#include <atomic>
#include <bit>
#include <limits>

namespace napkin::sprouts::solver_detail {

/// The proof and disproof number: estimates of the work left to prove that the player to move
/// wins, or loses.
struct ProofNumbers {
    float win;
    float loss;
};

/// How a position looks for the player to move.
struct Guess {
    ProofNumbers numbers;
    float chanceOfLoss;
};

/// The search of one part beside one heap. It guides the search and proves nothing.
struct Couple {
    Couple* next;
    std::atomic<ProofNumbers> numbers;
    std::atomic<float> chanceOfLoss;
    Heap heap;
    std::atomic<std::uint8_t> threadsInside{0};

    Guess guess() const {
        return {numbers.load(std::memory_order_relaxed),
                chanceOfLoss.load(std::memory_order_relaxed)};
    }

    void note(Guess latest) {
        numbers.store(latest.numbers, std::memory_order_relaxed);
        chanceOfLoss.store(latest.chanceOfLoss, std::memory_order_relaxed);
    }
};

struct Node;

/// What a move leaves: a heap, and the parts whose values were open, the hardest last.
struct Option {
    Node* const* firstPart;
    std::uint16_t partCount;
    Heap heap;

    std::span<Node* const> parts() const { return {firstPart, partCount}; }
};

/// What is known about a part. Threads share nodes, and knowledge only ever grows.
/// The key's bytes follow the node in memory.
struct Node {
    static constexpr Heap noValue = 0xff;
    static constexpr Heap heapLimit = 64;

    /// Bit h is set when the part beside a heap of h is proven won.
    std::atomic<std::uint64_t> wins{0};
    std::atomic<const std::span<const Option>*> options{nullptr};
    std::atomic<Couple*> couples{nullptr};
    Forecast forecast;
    /// The moves made in its search, which is what forgetting it would cost.
    std::atomic<std::uint32_t> effort{0};
    std::uint16_t keySize = 0;
    /// About how many options have it as their hardest part.
    std::atomic<std::uint8_t> demand{0};
    /// The heap beside which it is proven lost.
    std::atomic<Heap> value{noValue};
    bool isInBook = false;

    Key key() const { return {reinterpret_cast<const char*>(this + 1), keySize}; }

    bool isWonBeside(Heap heap) const { return ((wins >> heap) & 1U) != 0; }
    bool isSettledBeside(Heap heap) const { return value != noValue || isWonBeside(heap); }
    Heap leastOpenHeap() const { return static_cast<Heap>(std::countr_one(wins.load())); }

    void markWonBeside(Heap heap) {
        if (!isWonBeside(heap)) {
            wins |= std::uint64_t{1} << heap;
        }
    }

    /// Threads may lose a count, which is cheaper than keeping them in step.
    void addDemand() {
        const std::uint8_t before = demand.load(std::memory_order_relaxed);
        if (before < std::numeric_limits<std::uint8_t>::max()) {
            demand.store(before + 1, std::memory_order_relaxed);
        }
    }

    /// By the forecast, given the wins that are proven.
    float forecastChanceOfLoss(Heap heap) const {
        const std::uint64_t won = wins.load(std::memory_order_relaxed);
        unsigned open = 1;
        for (const std::uint8_t chance : forecast.chances) {
            open += chance;
        }
        for (auto rest = static_cast<std::uint8_t>(won); rest != 0;
             rest &= static_cast<std::uint8_t>(rest - 1)) {
            open -= forecast.chances[static_cast<std::size_t>(std::countr_zero(rest))];
        }
        const unsigned share = heap < Forecast::valueCount ? forecast.chances[heap] : 1U;
        return std::min(static_cast<float>(share) / static_cast<float>(open), 1.0F);
    }

    Couple* coupleWith(Heap heap) const {
        Couple* couple = couples;
        while (couple != nullptr && couple->heap != heap) {
            couple = couple->next;
        }
        return couple;
    }
};

} // namespace napkin::sprouts::solver_detail
