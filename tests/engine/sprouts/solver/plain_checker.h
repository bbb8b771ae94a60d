#pragma once

#include "tests/engine/sprouts/solver/plain_pendants.h"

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

    /// The entries rest on these.
    const std::vector<PlainPendants::Rule>& rules() const { return rules_; }
    bool holds(const PlainPendants::Rule& rule) { return pendants_.holds(rule); }

    /// Each is a position in full, and its value.
    const std::deque<std::string>& entries() const { return entries_; }
    /// Whether an entry follows from the others.
    bool holds(std::string_view entry);
    /// Whether the first player wins, if the entries show it.
    std::optional<bool> isStartWon(int spots);
    /// An entry that the answers so far have relied on, and that has not been checked.
    std::optional<std::string_view> takeUncheckedEntry();

private:
    using Tree = PlainTrees::Tree;
    /// By their numbers in the catalogue.
    using Lands = std::multiset<std::size_t>;
    /// The first so many moves of a land.
    struct KnownMoves {
        std::size_t count = 0;
        bool areAll = false;
        std::set<Lands> results{};
    };
    /// In normal play a land; in misère play all large lands and trees together.
    struct Part {
        Lands lands{};
        std::multiset<Tree> trees{};

        auto operator<=>(const Part&) const = default;
    };
    /// Lost for the player to move if the heap and the values of the parts cancel.
    struct Parts {
        std::vector<Part> parts{};
        int heap = 0;
    };
    /// One game, in each of the forms that the rules for pendants give it.
    using Game = std::vector<Parts>;
    using Visitor = std::function<bool(const Game&)>;

    std::pair<Part, int> readEntry(std::string_view entry);
    Game gameOf(const Part& rest, const Lands& lands);
    Parts partsOf(Part rest, const std::vector<PlainPendants::Form>& lands,
                  std::vector<Tree> trees = {});
    bool anyMove(std::size_t land, const std::function<bool(const Lands&)>& visit);
    bool anyOption(const Part& part, const Visitor& visit);
    std::optional<int> valueOf(const Parts& game) const;
    std::optional<int> valueOf(const Game& game) const;
    void relyOn(const Game& game);
    bool isWon(Parts game, int beside);
    bool isWon(const Game& game, int beside);

    LandCatalogue catalogue_;
    PlainTrees trees_;
    PlainPendants pendants_{catalogue_, trees_};
    std::vector<PlainPendants::Rule> rules_;
    std::vector<Tree> bookTrees_{0, PlainTrees::heapOfOne};
    std::map<std::size_t, KnownMoves> moves_;
    std::deque<std::string> entries_;
    std::map<Part, std::pair<int, std::string_view>> values_;
    std::set<std::string_view> reliedOn_;
    std::vector<std::string_view> unchecked_;
};

} // namespace napkin::test
