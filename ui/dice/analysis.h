#pragma once

#include "engine/dice/distribution.h"
#include "engine/dice/moments.h"
#include "engine/dice/simplify.h"

#include <optional>
#include <string>
#include <vector>

/// What the Dice tab computes off the interface thread.
namespace napkin::ui {

struct DiceQuestion {
    std::string text{};
    bool critical = false;
    dice::Allowance allowance{};
};

/// The quick first step, which is shown even if the search takes long.
struct Reading {
    dice::Roll roll{};
    dice::Moments moments{};
};

struct Analysis {
    dice::Roll original{};
    /// For each part, its answers. Empty unless every part has one.
    std::vector<std::vector<dice::Answer>> answers{};
    /// Only where there are no answers.
    dice::WaysOut waysOut{};
};

struct Outcomes {
    dice::Sum sum{};
    dice::Distribution chances{};
};

struct Odds {
    Outcomes original{};
    std::optional<Outcomes> replacement{};
};

Reading readQuestion(const DiceQuestion& question, const Work& work);
Analysis analyse(const dice::Roll& roll, const dice::Allowance& allowance, const Work& work);

/// The original with one answer in place of each part.
dice::Roll replaced(dice::Roll original, const std::vector<dice::Answer>& answers);

} // namespace napkin::ui
