#pragma once

#include "tests/engine/sprouts/solver/plain_trees.h"

#include <optional>

namespace napkin::test {

/// Proves and applies a book's rules for pendants. A pendant is written as a land in which it hangs
/// from its stem, the region `0*3.A`.
class PlainPendants {
public:
    struct Rule {
        PlainPosition pendant;
        PlainPosition equivalent;
        int heap;
    };
    /// A land of the catalogue, beside a heap.
    struct Form {
        std::size_t land;
        int heap;

        auto operator<=>(const Form&) const = default;
    };

    PlainPendants(LandCatalogue& catalogue, PlainTrees& trees)
        : catalogue_(catalogue), trees_(trees) {}

    /// Whether its two sides play alike wherever they hang, and the second has no more lives.
    bool holds(const Rule& rule);
    /// Takes the rule as proven.
    void add(const Rule& rule);

    /// All that the rules make of a land in any order, the land too. Those that no rule fits come
    /// first.
    const std::vector<Form>& formsOf(std::size_t land);

private:
    /// A pendant, unless its shared spot is used up, and what has come off it.
    struct Play {
        std::optional<std::size_t> pendant;
        PlainTrees::Tree beside;

        auto operator<=>(const Play&) const = default;
    };

    bool playAlike(Play one, Play other);
    bool isAnswered(Play moving, Play copy);
    bool isWonAlone(Play play);
    PlainTrees::Tree cutOff(Play play);
    const std::set<Play>& optionsOf(Play play);

    LandCatalogue& catalogue_;
    PlainTrees& trees_;
    std::map<std::size_t, Rule> rules_;
    std::map<std::size_t, std::vector<Form>> forms_;
    std::map<std::pair<Play, Play>, bool> alike_;
    std::map<std::size_t, PlainTrees::Tree> cutOffs_;
    std::map<Play, std::set<Play>> options_;
};

} // namespace napkin::test
