#pragma once

#include "tests/engine/sprouts/solver/land_catalogue.h"

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace napkin::test {

/// A slow second check of a book. It reads the text itself, and shares no code with the solver.
class PlainChecker {
public:
    explicit PlainChecker(std::string_view book);

    /// Each is a position in full, and its value.
    const std::deque<std::string>& entries() const { return entries_; }
    /// Whether an entry follows from the others.
    bool holds(std::string_view entry);
    /// Whether the first player wins, if the entries show it.
    std::optional<bool> isStartWon(int spots);
    /// An entry that the answers so far have relied on, and that has not been checked.
    std::optional<std::string_view> takeUncheckedEntry();

private:
    /// A misère game tree without reversible moves, by its number in `treeOptions_`.
    using Tree = std::size_t;
    /// In normal play a land; in misère play all large lands and trees together.
    struct Part {
        std::multiset<std::size_t> lands{};
        std::multiset<Tree> trees{};

        auto operator<=>(const Part&) const = default;
    };
    /// Lost for the player to move if the heap and the values of the parts cancel.
    struct Parts {
        std::vector<Part> parts{};
        int heap = 0;
    };
    using Visitor = std::function<bool(const Parts&)>;

    std::pair<Part, int> readEntry(std::string_view entry);
    Parts partsOf(Part rest, const std::vector<PlainPosition>& lands, std::vector<Tree> trees = {});
    bool anyOption(const Part& part, const Visitor& visit);
    std::optional<int> valueOf(const Parts& game) const;
    void relyOn(const Parts& game);
    bool isWon(Parts game);

    Tree treeWith(const std::set<Tree>& options);
    Tree treeOf(const PlainPosition& land);
    Tree sumOf(Tree first, Tree second);
    bool isWonTree(Tree tree) const;

    bool isMisere_ = false;
    LandCatalogue catalogue_;
    std::deque<std::string> entries_;
    std::map<Part, std::pair<int, std::string_view>> values_;
    std::set<std::string_view> reliedOn_;
    std::vector<std::string_view> unchecked_;

    std::vector<std::set<Tree>> treeOptions_{{}, {0}};
    std::map<std::set<Tree>, Tree> treesByOptions_{{{}, 0}, {{0}, 1}};
    std::vector<Tree> bookTrees_{0, 1};
    std::map<std::size_t, Tree> treesOfLands_;
    std::map<std::pair<Tree, Tree>, Tree> treeSums_;
};

} // namespace napkin::test
