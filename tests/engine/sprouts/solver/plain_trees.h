#pragma once

#include "tests/engine/sprouts/solver/land_catalogue.h"

#include <map>
#include <set>

namespace napkin::test {

/// Small games, each played out to its simplest tree. In normal play that is a Nim heap, and its
/// number is its size.
class PlainTrees {
public:
    using Tree = std::size_t;
    static constexpr Tree heapOfOne = 1;

    PlainTrees(LandCatalogue& catalogue, bool isMisere)
        : catalogue_(catalogue), isMisere_(isMisere) {}

    bool isMisere() const { return isMisere_; }
    std::set<Tree> optionsOf(Tree tree) const { return options_[tree]; }

    Tree treeWith(const std::set<Tree>& options);
    Tree heapOf(int size);
    Tree treeOf(const PlainPosition& position);
    /// By its number in the catalogue.
    Tree treeOfLand(std::size_t land);
    Tree sumOf(Tree first, Tree second);

private:
    bool isWonInMiserePlay(Tree tree) const;

    LandCatalogue& catalogue_;
    bool isMisere_;
    std::vector<std::set<Tree>> options_{{}, {0}};
    std::map<std::set<Tree>, Tree> treesByOptions_{{{}, 0}, {{0}, 1}};
    std::map<std::size_t, Tree> treesOfLands_;
    std::map<std::pair<Tree, Tree>, Tree> sums_;
};

} // namespace napkin::test
