#pragma once

#include "engine/sprouts/rules/board.h"
#include "engine/sprouts/solver/detail/position/move_generator.h"
#include "engine/sprouts/solver/detail/search/reduced_trees.h"

#include <map>

namespace napkin::sprouts::solver_detail {

/// Sorts pendants into classes that play alike, whatever they hang from and whatever lies beside.
/// docs/methods/sprouts-solver.md has the argument.
class PendantClasses {
public:
    /// A pendant of that class, beside a finished land: a Nim heap, or in misère play a tree.
    struct Play {
        std::size_t pendantClass;
        Tree beside;

        auto operator<=>(const Play&) const = default;
    };

    explicit PendantClasses(Variant variant) : isMisere_(variant == Variant::Misere) {}

    /// Of a pendant on its stem. In misère play, no more than a heap of one is beside it.
    Play playOf(Key onStem);

    /// All that were met, which includes all that their moves lead to.
    const std::map<std::string, Play, std::less<>>& pendants() const { return pendants_; }

private:
    struct Class {
        /// In rising order.
        std::vector<Play> options;
        /// What is left once the other side has used up the shared spot.
        Tree cutOff = 0;
        /// How it plays if the other side never does.
        Tree alone = 0;

        bool hasOption(Play play) const { return std::ranges::binary_search(options, play); }
    };
    /// Stands for no pendant, after a move that used up the shared spot.
    static constexpr std::size_t gone = 0;

    Class describe(Key onStem);
    Play classify(Class described);
    bool reducesTo(const Class& described, Play simpler) const;
    bool leadsBack(Play option, Play simpler) const;
    bool isWon(Tree tree) const;

    std::vector<Sum> landsAfterEachMove(Key land);
    Play playOf(const Sum& lands);
    Tree valueOf(Key land);
    Tree withOptions(std::vector<Tree> options);
    Tree sumOf(Tree one, Tree other);

    bool isMisere_;
    ReducedTrees trees_;
    std::unique_ptr<MoveGenerator> generator_ = std::make_unique<MoveGenerator>();
    std::vector<Class> classes_{Class()};
    std::map<std::pair<std::vector<Play>, Tree>, std::size_t> classByDescription_;
    std::map<std::string, Play, std::less<>> pendants_;
    StringMap<Tree> values_;
};

} // namespace napkin::sprouts::solver_detail
