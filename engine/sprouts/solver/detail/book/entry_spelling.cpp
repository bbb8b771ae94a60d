#include "engine/sprouts/solver/detail/book/entry_spelling.h"

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/position/notation.h"

#include <charconv>

namespace napkin::sprouts::solver_detail {
namespace {

constexpr auto misspeltEntry =
    ErrorKind("book.misspelt-entry", "The book's entry %1 is not a position that it can hold.");

constexpr char treeSign = '#';
/// With those that two moves can add, their number still fits in a key's first byte.
constexpr std::size_t mostTreesOfEntry = 128;

std::string_view landsIn(std::string_view text) {
    const std::size_t firstTree = text.find(treeSign);
    return firstTree == std::string_view::npos
               ? text
               : text.substr(0, std::max<std::size_t>(firstTree, 1) - 1);
}

/// Takes a number from the front of the text, and the sign after it.
Index takeNumber(std::string_view& text) {
    Index number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(std::min(static_cast<std::size_t>(end - text.data()) + 1, text.size()));
    return number;
}

/// Numbers the letters of a land in the order in which they come.
class LetterNames {
public:
    char of(Index letter) {
        char& name = names_[letter];
        name = name != 0 ? name : static_cast<char>(next_++);
        return name;
    }
    /// A small letter is free again after its second corner.
    char ofSmall(Index letter) {
        const bool isSecond = names_[mostLives + letter] != 0;
        const char name = of(mostLives + letter);
        names_[mostLives + letter] = isSecond ? char{0} : name;
        return name;
    }

private:
    std::array<char, std::size_t{2} * mostLives> names_{};
    Symbol next_ = firstName;
};

void appendLandAsSpelt(std::string_view text, std::string& key) {
    LetterNames names;
    std::size_t region = key.size();
    key += '\0';
    while (!text.empty()) {
        const char sign = text.front();
        text.remove_prefix(1);
        if (sign >= 'A' && sign <= 'Z') {
            key += names.of(byteValue(sign) - 'A');
        } else if (sign >= 'a' && sign <= 'z') {
            key += names.ofSmall(byteValue(sign) - 'a');
        } else if (sign == '1' || sign == '2') {
            key += static_cast<char>(sign == '1' ? oneLine : twoLines);
        } else if (sign == '0') {
            const bool hasCount = text.starts_with('*');
            text.remove_prefix(text.empty() ? 0 : 1);
            key[region] = static_cast<char>(hasCount ? takeNumber(text) : 1);
        } else if (sign == '.') {
            key += endOfBoundary;
        } else if (sign == '|') {
            key += {endOfBoundary, endOfRegion, '\0'};
            region = key.size() - 1;
        } else {
            const Index letter = takeNumber(text) - 1;
            key += sign == '(' ? names.ofSmall(letter) : names.of(letter);
        }
    }
    key.append(key.size() > region + 1 ? 1 : 0, endOfBoundary);
    key += endOfRegion;
}

} // namespace

std::string EntrySpelling::textOf(Key part) {
    std::string text;
    if (variant_ == Variant::Normal) {
        writeLand(part, text);
        return text;
    }
    part_.read(part);
    for (const Key land : part_.lands) {
        writeLand(land, text);
        text += '+';
    }
    for (const Tree tree : part_.trees) {
        text += treeSign + std::to_string(tree) + '+';
    }
    text.pop_back();
    return text;
}

std::string EntrySpelling::keyOf(std::string_view text) {
    const auto refusal = [&] { return Error(misspeltEntry, {std::string(text)}); };
    const std::string_view landText = landsIn(text);
    try {
        lands_ = landText.empty() ? Sum() : readLands(landText);
    } catch (const Error&) {
        throw refusal();
    }
    if (variant_ == Variant::Normal) {
        return lands_.size() == 1 && landText == text ? std::string(lands_[0]) : throw refusal();
    }
    readTrees(text);
    std::string respelt(landText);
    for (const Tree tree : part_.trees) {
        const bool isListed = tree != 0 && tree % 2 == 0 && tree < treeCount_;
        respelt += (respelt.empty() ? "#" : "+#") + (isListed ? std::to_string(tree) : "?");
    }
    if (respelt != text || part_.trees.size() > mostTreesOfEntry ||
        (lands_.empty() && part_.trees.empty())) {
        throw refusal();
    }
    part_.lands = lands_.parts();
    std::string key;
    part_.appendKey(key);
    return key;
}

Key EntrySpelling::keyAsSpelt(std::string_view text) {
    key_.clear();
    if (variant_ == Variant::Normal) {
        appendLandAsSpelt(text, key_);
        return key_;
    }
    readTrees(text);
    part_.lands.clear();
    part_.appendKey(key_);
    for (std::string_view lands = landsIn(text); !lands.empty();) {
        const std::string_view land = lands.substr(0, lands.find('+'));
        appendLandAsSpelt(land, key_);
        key_ += MiserePart::endOfLand;
        lands.remove_prefix(std::min(land.size() + 1, lands.size()));
    }
    return key_;
}

void EntrySpelling::readTrees(std::string_view text) {
    part_.trees.clear();
    text.remove_prefix(std::min(text.find(treeSign), text.size()));
    while (text.starts_with(treeSign)) {
        text.remove_prefix(1);
        part_.trees.push_back(takeNumber(text));
    }
}

} // namespace napkin::sprouts::solver_detail
