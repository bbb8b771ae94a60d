#include "tests/engine/sprouts/solver/plain_checker.h"

#include <algorithm>
#include <ranges>

namespace napkin::test {
namespace {

/// Where the book's format puts a tree in place of a land.
constexpr int mostLivesOfTree = 10;

std::vector<std::string_view> piecesOf(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (const auto piece : std::views::split(text, separator)) {
        pieces.emplace_back(piece.begin(), piece.end());
    }
    std::erase(pieces, "");
    return pieces;
}

} // namespace

PlainChecker::PlainChecker(std::string_view book)
    : trees_(catalogue_, book.substr(0, book.find('\n')).ends_with("misere")) {
    for (const std::string_view line : piecesOf(book.substr(book.find('\n')), '\n')) {
        const std::vector<std::string_view> words = piecesOf(line, ' ');
        if (words[0] == "pendant") {
            rules_.push_back({readPlainLand(words[1]), readPlainLand(words[2]),
                              std::stoi(std::string(words[3]))});
            pendants_.add(rules_.back());
        } else if (words[0] == "tree") {
            std::set<Tree> options;
            for (const std::string_view option : words | std::views::drop(1)) {
                options.insert(bookTrees_.at(std::stoul(std::string(option))));
            }
            bookTrees_.push_back(trees_.treeWith(options));
            bookTrees_.push_back(trees_.sumOf(bookTrees_.back(), PlainTrees::heapOfOne));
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
    const bool fails = anyOption(part, [&, claimed = value](const Game& option) {
        if (const std::optional<int> reached = valueOf(option); reached && reached < claimed) {
            smallerReached.insert(*reached);
        }
        return !isWon(option, claimed);
    });
    return !fails && std::ssize(smallerReached) == value;
}

std::optional<bool> PlainChecker::isStartWon(int spots) {
    const Game start =
        gameOf({}, {catalogue_.numberOf(readPlainLand("0*" + std::to_string(spots)))});
    if (isWon(start, 0)) {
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

PlainChecker::Game PlainChecker::gameOf(const Part& rest, const Lands& lands) {
    std::vector<std::vector<PlainPendants::Form>> choices(1);
    for (const std::size_t land : lands) {
        std::vector<std::vector<PlainPendants::Form>> longer;
        for (const PlainPendants::Form form : pendants_.formsOf(land)) {
            for (const auto& choice : choices) {
                longer.emplace_back(choice).push_back(form);
            }
        }
        choices = std::move(longer);
    }
    Game game;
    for (const auto& choice : choices) {
        game.push_back(partsOf(rest, choice));
    }
    return game;
}

PlainChecker::Parts PlainChecker::partsOf(Part rest, const std::vector<PlainPendants::Form>& lands,
                                          std::vector<Tree> trees) {
    Parts game;
    for (const auto [land, heap] : lands) {
        game.heap ^= heap;
        if (!trees_.isMisere()) {
            // Two equal lands cancel.
            if (const Part alone{{land}}; std::erase(game.parts, alone) == 0) {
                game.parts.push_back(alone);
            }
        } else if (catalogue_.livesOf(land) <= mostLivesOfTree) {
            trees.push_back(trees_.treeOfLand(land));
        } else {
            rest.lands.insert(land);
        }
    }
    for (Tree tree : trees) {
        if (const Tree toggled = trees_.sumOf(tree, PlainTrees::heapOfOne);
            trees_.optionsOf(tree).contains(toggled)) {
            tree = toggled;
            game.heap ^= 1;
        }
        if (tree != 0) {
            rest.trees.insert(tree);
        }
    }
    if (rest != Part()) {
        game.parts.push_back(std::move(rest));
    } else if (trees_.isMisere()) {
        game.heap ^= 1; // The player who cannot move wins.
    }
    return game;
}

// A land is in many misère positions, so it pays to keep what its moves leave.
bool PlainChecker::anyMove(std::size_t land, const std::function<bool(const Lands&)>& visit) {
    KnownMoves& known = moves_[land];
    if (std::ranges::any_of(known.results, visit)) {
        return true;
    }
    std::size_t count = 0;
    const auto visitIfNew = [&](const PlainPosition& after) {
        if (count++ < known.count) {
            return false;
        }
        Lands left;
        for (const PlainPosition& each : plainLandsOf(after)) {
            left.insert(catalogue_.numberOf(each));
        }
        known.count = count;
        return known.results.insert(left).second && visit(left);
    };
    const bool isFound = !known.areAll && anyPlainMove(catalogue_.land(land), visitIfNew);
    known.areAll = !isFound;
    return isFound;
}

bool PlainChecker::anyOption(const Part& part, const Visitor& visit) {
    const auto anyInLand = [&](std::size_t land) {
        Part rest = part;
        rest.lands.extract(land);
        return anyMove(land, [&](const Lands& left) { return visit(gameOf(rest, left)); });
    };
    const auto anyInTree = [&](Tree tree) {
        Part rest = part;
        rest.trees.extract(tree);
        return std::ranges::any_of(trees_.optionsOf(tree),
                                   [&](Tree after) { return visit({partsOf(rest, {}, {after})}); });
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

std::optional<int> PlainChecker::valueOf(const Game& game) const {
    for (const Parts& form : game) {
        if (const std::optional<int> value = valueOf(form)) {
            return value;
        }
    }
    return std::nullopt;
}

void PlainChecker::relyOn(const Game& game) {
    for (const Part& part : game | std::views::transform(&Parts::parts) | std::views::join) {
        const auto entry = values_.find(part);
        if (entry != values_.end() && reliedOn_.insert(entry->second.second).second) {
            unchecked_.push_back(entry->second.second);
        }
    }
}

// By the entries alone, or by one move in the only part that has none.
bool PlainChecker::isWon(Parts game, int beside) {
    game.heap ^= beside;
    relyOn({game});
    const auto open =
        std::ranges::find_if(game.parts, [&](const Part& part) { return !values_.contains(part); });
    if (open == game.parts.end()) {
        return valueOf(game) != 0;
    }
    const Part moved = std::move(*open);
    game.parts.erase(open);
    const std::optional<int> wanted = valueOf(game);
    return wanted && anyOption(moved, [&](const Game& option) {
               const bool wins = valueOf(option) == wanted;
               if (wins) {
                   relyOn(option);
               }
               return wins;
           });
}

bool PlainChecker::isWon(const Game& game, int beside) {
    return std::ranges::any_of(game, [&](const Parts& form) { return isWon(form, beside); });
}

} // namespace napkin::test
