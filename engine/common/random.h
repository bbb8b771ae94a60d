#pragma once

#include <boost/random/uniform_int_distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>

namespace napkin {

/// Seeded choices that repeat on every platform, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : bits_(seed) {}

    std::uint64_t next() { return bits_(); }
    bool coin() { return (next() & 1U) != 0; }

    /// Both ends are included.
    int between(int least, int most) {
        return boost::random::uniform_int_distribution<int>(least, most)(bits_);
    }

    std::size_t below(std::size_t count) {
        return boost::random::uniform_int_distribution<std::size_t>(0, count - 1)(bits_);
    }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[below(std::size(items))];
    }

private:
    std::mt19937_64 bits_;
};

} // namespace napkin
