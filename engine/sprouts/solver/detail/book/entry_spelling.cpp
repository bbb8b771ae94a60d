#include "engine/sprouts/solver/detail/book/entry_spelling.h"

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/position/as_spelt.h"
#include "engine/sprouts/solver/detail/position/notation.h"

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
