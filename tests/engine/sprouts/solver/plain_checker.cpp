#include "tests/engine/sprouts/solver/plain_checker.h"

#include <algorithm>
#include <ranges>

namespace napkin::test {
namespace {

/// Where the book's format puts a tree in place of a land.
constexpr int mostLivesOfTree = 10;
constexpr std::size_t heapOfOne = 1;

std::vector<std::string_view> piecesOf(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (const auto piece : std::views::split(text, separator)) {
        pieces.emplace_back(piece.begin(), piece.end());
    }
    std::erase(pieces, "");
    return pieces;
}

} // namespace

PlainChecker::PlainChecker(std::string_view book) {
    for (const std::string_view line : piecesOf(book, '\n')) {
        const std::vector<std::string_view> words = piecesOf(line, ' ');
        if (words[0] == "napkin-sprouts-book") {
            isMisere_ = words[2] == "misere";
        } else if (words[0] == "tree") {
            std::set<Tree> options;
            for (const std::string_view option : words | std::views::drop(1)) {
                options.insert(bookTrees_.at(std::stoul(std::string(option))));
            }
            bookTrees_.push_back(treeWith(options));
            bookTrees_.push_back(sumOf(bookTrees_.back(), heapOfOne));
        } else if (words[0] != "start") {
            // The number of characters that repeat the entry before, and then the rest.
            const std::size_t shared = std::stoul(std::string(words[0]));
            entries_.push_back((shared > 0 ? entries_.back().substr(0, shared) : "") +
                               std::string(line.substr(words[0].size() + 1)));
            auto [part, value] = readEntry(entries_.back());
            values_.emplace(std::move(part), std::pair(value, std::string_view(entries_.back())));
        }
    }
}

std::pair<PlainChecker::Part, int> PlainChecker::readEntry(std::string_view entry) {
    const std::vector<std::string_view> words = piecesOf(entry, ' ');
    Part part;
    for (const std::string_view piece : piecesOf(words[0], '+')) {
        if (piece.starts_with('#')) {
            part.trees.insert(bookTrees_.at(std::stoul(std::string(piece.substr(1)))));
        } else {
            part.lands.insert(catalogue_.numberOf(readPlainLand(piece)));
        }
    }
    return {part, std::stoi(std::string(words[1]))};
}

// A part has a value if moves reach each smaller one, and every move leaves a win beside that heap.
bool PlainChecker::holds(std::string_view entry) {
    const auto [part, value] = readEntry(entry);
    std::set<int> smallerReached;
    const bool fails = anyOption(part, [&, claimed = value](Parts option) {
        if (const std::optional<int> reached = valueOf(option); reached && reached < claimed) {
            smallerReached.insert(*reached);
        }
        option.heap ^= claimed;
        return !isWon(option);
    });
    return !fails && std::ssize(smallerReached) == value;
}

std::optional<bool> PlainChecker::isStartWon(int spots) {
    const Parts start = partsOf({}, {readPlainLand("0*" + std::to_string(spots))});
    if (isWon(start)) {
        return true;
    }
    return valueOf(start) == 0 ? std::optional(false) : std::nullopt;
}

std::optional<std::string_view> PlainChecker::takeUncheckedEntry() {
    if (unchecked_.empty()) {
        return std::nullopt;
    }
    const std::string_view entry = unchecked_.back();
    unchecked_.pop_back();
    return entry;
}

PlainChecker::Parts PlainChecker::partsOf(Part rest, const std::vector<PlainPosition>& lands,
                                          std::vector<Tree> trees) {
    Parts game;
    for (const PlainPosition& land : lands) {
        if (!isMisere_) {
            // Two equal lands cancel.
            if (const Part alone{{catalogue_.numberOf(land)}}; std::erase(game.parts, alone) == 0) {
                game.parts.push_back(alone);
            }
        } else if (land.allLives() <= mostLivesOfTree) {
            trees.push_back(treeOf(land));
        } else {
            rest.lands.insert(catalogue_.numberOf(land));
        }
    }
    for (Tree tree : trees) {
        if (const Tree toggled = sumOf(tree, heapOfOne); treeOptions_[tree].contains(toggled)) {
            tree = toggled;
            game.heap ^= 1;
        }
        if (tree != 0) {
            rest.trees.insert(tree);
        }
    }
    if (rest != Part()) {
        game.parts.push_back(std::move(rest));
    } else if (isMisere_) {
        game.heap ^= 1; // The player who cannot move wins.
    }
    return game;
}

bool PlainChecker::anyOption(const Part& part, const Visitor& visit) {
    const auto anyInLand = [&](std::size_t land) {
        Part rest = part;
        rest.lands.extract(land);
        return anyPlainMove(catalogue_.land(land), [&](const PlainPosition& after) {
            return visit(partsOf(rest, plainLandsOf(after)));
        });
    };
    const auto anyInTree = [&](Tree tree) {
        Part rest = part;
        rest.trees.extract(tree);
        const std::set<Tree> options = treeOptions_[tree];
        return std::ranges::any_of(options,
                                   [&](Tree after) { return visit(partsOf(rest, {}, {after})); });
    };
    return std::ranges::any_of(part.trees, anyInTree) || std::ranges::any_of(part.lands, anyInLand);
}

std::optional<int> PlainChecker::valueOf(const Parts& game) const {
    int value = game.heap;
    for (const Part& part : game.parts) {
        const auto entry = values_.find(part);
        if (entry == values_.end()) {
            return std::nullopt;
        }
        value ^= entry->second.first;
    }
    return value;
}

void PlainChecker::relyOn(const Parts& game) {
    for (const Part& part : game.parts) {
        const auto entry = values_.find(part);
        if (entry != values_.end() && reliedOn_.insert(entry->second.second).second) {
            unchecked_.push_back(entry->second.second);
        }
    }
}

// By the entries alone, or by one move in the only part that has none.
bool PlainChecker::isWon(Parts game) {
    relyOn(game);
    const auto open =
        std::ranges::find_if(game.parts, [&](const Part& part) { return !values_.contains(part); });
    if (open == game.parts.end()) {
        return valueOf(game) != 0;
    }
    const Part moved = std::move(*open);
    game.parts.erase(open);
    const std::optional<int> wanted = valueOf(game);
    return wanted && anyOption(moved, [&](const Parts& option) {
               const bool wins = valueOf(option) == wanted;
               if (wins) {
                   relyOn(option);
               }
               return wins;
           });
}

// Conway's rule: a game equals one of its options' options if it only adds moves that lead back
// there, and is won if that is the empty game.
PlainChecker::Tree PlainChecker::treeWith(const std::set<Tree>& options) {
    if (const auto known = treesByOptions_.find(options); known != treesByOptions_.end()) {
        return known->second;
    }
    const auto equals = [&](Tree simpler) {
        const std::set<Tree>& kept = treeOptions_[simpler];
        const auto leadsBack = [&](Tree option) {
            return kept.contains(option) || treeOptions_[option].contains(simpler);
        };
        const auto isWon = [this](Tree option) { return isWonTree(option); };
        return std::ranges::includes(options, kept) && std::ranges::all_of(options, leadsBack) &&
               (simpler != 0 || !std::ranges::all_of(options, isWon));
    };
    for (const Tree option : options) {
        const std::set<Tree>& candidates = treeOptions_[option];
        if (const auto simpler = std::ranges::find_if(candidates, equals);
            simpler != candidates.end()) {
            return treesByOptions_[options] = *simpler;
        }
    }
    treeOptions_.push_back(options);
    return treesByOptions_[options] = treeOptions_.size() - 1;
}

PlainChecker::Tree PlainChecker::treeOf(const PlainPosition& land) {
    const std::size_t number = catalogue_.numberOf(land);
    if (!treesOfLands_.contains(number)) {
        std::set<Tree> options;
        anyPlainMove(land, [&](const PlainPosition& after) {
            Tree sum = 0;
            for (const PlainPosition& each : plainLandsOf(after)) {
                sum = sumOf(sum, treeOf(each));
            }
            options.insert(sum);
            return false;
        });
        treesOfLands_[number] = treeWith(options);
    }
    return treesOfLands_[number];
}

PlainChecker::Tree PlainChecker::sumOf(Tree first, Tree second) {
    if (first == 0 || second == 0) {
        return first + second;
    }
    if (!treeSums_.contains({first, second})) {
        std::set<Tree> options;
        // Copies, since summing adds trees.
        for (const Tree option : std::set(treeOptions_[first])) {
            options.insert(sumOf(option, second));
        }
        for (const Tree option : std::set(treeOptions_[second])) {
            options.insert(sumOf(first, option));
        }
        treeSums_[{first, second}] = treeWith(options);
    }
    return treeSums_[{first, second}];
}

bool PlainChecker::isWonTree(Tree tree) const {
    return tree == 0 || !std::ranges::all_of(treeOptions_[tree],
                                             [this](Tree option) { return isWonTree(option); });
}

} // namespace napkin::test
