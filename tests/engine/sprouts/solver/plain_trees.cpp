#include "tests/engine/sprouts/solver/plain_trees.h"

#include <algorithm>

namespace napkin::test {

// Conway's rule: a misère game equals one of its options' options if it only adds moves that lead
// back there, and is won if that is the empty game.
PlainTrees::Tree PlainTrees::treeWith(const std::set<Tree>& options) {
    if (const auto known = treesByOptions_.find(options); known != treesByOptions_.end()) {
        return known->second;
    }
    if (!isMisere_ && *options.rbegin() >= options.size()) {
        int leastMissing = 0;
        while (options.contains(static_cast<Tree>(leastMissing))) {
            ++leastMissing;
        }
        return heapOf(leastMissing);
    }
    const auto equals = [&](Tree simpler) {
        const std::set<Tree>& kept = options_[simpler];
        const auto leadsBack = [&](Tree option) {
            return kept.contains(option) || options_[option].contains(simpler);
        };
        const auto isWon = [this](Tree option) { return isWonInMiserePlay(option); };
        return std::ranges::includes(options, kept) && std::ranges::all_of(options, leadsBack) &&
               (simpler != 0 || !std::ranges::all_of(options, isWon));
    };
    for (const Tree option : options) {
        const std::set<Tree>& candidates = options_[option];
        if (const auto simpler = std::ranges::find_if(candidates, equals);
            simpler != candidates.end()) {
            return treesByOptions_[options] = *simpler;
        }
    }
    options_.push_back(options);
    return treesByOptions_[options] = options_.size() - 1;
}

PlainTrees::Tree PlainTrees::heapOf(int size) {
    std::set<Tree> smaller;
    for (int each = 0; each < size; ++each) {
        smaller.insert(treeWith(smaller));
    }
    return treeWith(smaller);
}

PlainTrees::Tree PlainTrees::treeOf(const PlainPosition& position) {
    Tree sum = 0;
    for (const PlainPosition& land : plainLandsOf(position)) {
        sum = sumOf(sum, treeOfLand(catalogue_.numberOf(land)));
    }
    return sum;
}

PlainTrees::Tree PlainTrees::treeOfLand(std::size_t land) {
    if (!treesOfLands_.contains(land)) {
        std::set<Tree> options;
        anyPlainMove(catalogue_.land(land), [&](const PlainPosition& after) {
            options.insert(treeOf(after));
            return false;
        });
        treesOfLands_[land] = treeWith(options);
    }
    return treesOfLands_[land];
}

PlainTrees::Tree PlainTrees::sumOf(Tree first, Tree second) {
    if (first == 0 || second == 0) {
        return first + second;
    }
    if (!sums_.contains({first, second})) {
        std::set<Tree> options;
        for (const Tree option : optionsOf(first)) {
            options.insert(sumOf(option, second));
        }
        for (const Tree option : optionsOf(second)) {
            options.insert(sumOf(first, option));
        }
        sums_[{first, second}] = treeWith(options);
    }
    return sums_[{first, second}];
}

bool PlainTrees::isWonInMiserePlay(Tree tree) const {
    return tree == 0 || !std::ranges::all_of(options_[tree], [this](Tree option) {
               return isWonInMiserePlay(option);
           });
}

} // namespace napkin::test
