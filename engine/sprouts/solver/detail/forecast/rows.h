#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

// The arithmetic of a small neural network, written so that compilers use vector instructions.
namespace napkin::sprouts::solver_detail {

template <std::size_t Width>
using Row = std::array<float, Width>;

template <std::size_t Width>
void addScaled(Row<Width>& sum, const Row<Width>& row, float factor = 1) {
    Row<Width> result; // or the compiler must allow for overlap, and adds one by one
    for (std::size_t at = 0; at < Width; ++at) {
        result[at] = sum[at] + factor * row[at];
    }
    sum = result;
}

template <std::size_t Width>
Row<Width> rectified(Row<Width> row) {
    for (float& each : row) {
        each = (each + std::abs(each)) / 2; // `std::max` would be compiled to a branch
    }
    return row;
}

/// Visits the places of a row that are above zero, without a branch on each of the others.
template <std::size_t Width, class Visit>
void forEachActive(const Row<Width>& row, const Visit& visit) {
    static constexpr auto bits = [] {
        std::array<std::uint32_t, 32> all{};
        std::ranges::generate(all, [next = 0U]() mutable { return 1U << next++; });
        return all;
    }();
    std::array<std::uint64_t, (Width + 63) / 64> words{};
#pragma GCC unroll 4
    for (std::size_t first = 0; first < Width; first += bits.size()) {
        std::uint32_t active = 0;
        for (std::size_t at = 0; at < bits.size(); ++at) {
            active |= bits[at] & -static_cast<std::uint32_t>(row[first + at] > 0);
        }
        words[first / 64] |= std::uint64_t{active} << (first % 64);
    }
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
            visit(64 * word + static_cast<std::size_t>(std::countr_zero(rest)));
        }
    }
}

/// Has a row of weights for each input, so that it can skip those that are zero.
template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
    std::array<Row<Outputs>, Inputs> weights;
    Row<Outputs> bias;
};

} // namespace napkin::sprouts::solver_detail
