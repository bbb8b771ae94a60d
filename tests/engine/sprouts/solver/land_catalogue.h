#pragma once

#include "tests/engine/sprouts/solver/plain_position.h"

#include <cstdint>
#include <unordered_map>

namespace napkin::test {

/// Gives two lands one number if they differ only in names, order and mirrored regions.
/// It has no canonical form, and searches for an isomorphism instead.
class LandCatalogue {
public:
    std::size_t numberOf(const PlainPosition& land);
    PlainPosition land(std::size_t number) const { return lands_[number]; }
    int livesOf(std::size_t number) const { return lives_[number]; }

private:
    std::vector<PlainPosition> lands_;
    std::vector<int> lives_;
    std::unordered_multimap<std::uint64_t, std::size_t> numbersByInvariant_;
};

} // namespace napkin::test
