#pragma once

#include "engine/common/random.h"
#include "engine/dice/roll.h"

#include <optional>
#include <string_view>
#include <vector>

namespace napkin::dice {

struct Throw {
    /// For each pool in the order of `poolsOf`, the faces that stand after any rerolls.
    std::vector<std::vector<int>> faces{};
    /// One for each part of the roll. Empty while faces are missing.
    std::vector<Total> partTotals{};

    std::optional<Total> total() const;
};

Throw throwAtRandom(const Roll& roll, Random& random);

/// Reads the faces thrown by hand, in the order of the roll's dice, and so far as they go.
/// Dice of up to nine sides need no spaces, "0" is the 10 of a d10 and "00" the 100 of a d100,
/// and a Fudge die shows "+", "0" or "-". Throws an Error for a face that its die lacks.
Throw readThrow(const Roll& roll, std::string_view faces);

} // namespace napkin::dice
