#include "engine/sprouts/solver/detail/book/book_writer.h"

namespace napkin::sprouts::solver_detail {
namespace {

/// Copies trees into the book's numbering as they are asked for.
class TreeCopier {
public:
    TreeCopier(const ReducedTrees& from, ReducedTrees& to) : from_(from), to_(to) {}

    std::string renumbered(Key key) {
        MiserePart part;
        part.addKey(key);
        for (Tree& tree : part.trees) {
            tree = copy(tree);
        }
        std::string newKey;
        part.appendKey(newKey);
        return newKey;
    }

private:
    Tree copy(Tree tree) {
        const Tree even = tree & ~1U;
        if (!copies_.contains(even)) {
            std::vector<Tree> options;
            for (const Tree option : from_.optionsOf(even)) {
                options.push_back(copy(option));
            }
            copies_[even] = to_.withOptions(std::move(options));
        }
        return copies_[even] | (tree & 1U);
    }

    const ReducedTrees& from_;
    ReducedTrees& to_;
    std::unordered_map<Tree, Tree> copies_;
};

} // namespace

std::string writeBook(const BookHeader& header, const ValueTable& parts,
                      const ReducedTrees& trees) {
    ReducedTrees kept;
    TreeCopier copier(trees, kept);
    EntrySpelling spelling(header.variant, trees.size());
    std::map<std::string, Heap> entries;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto [part, value] = parts[index];
        entries.emplace(header.variant == Variant::Misere ? spelling.textOf(copier.renumbered(part))
                                                          : spelling.textOf(part),
                        value);
    }
    std::vector<std::vector<Tree>> treeList;
    for (Tree tree = 2; tree < kept.size(); tree += 2) {
        treeList.push_back(kept.optionsOf(tree));
    }
    return ProofBook::write(header, treeList, entries);
}

} // namespace napkin::sprouts::solver_detail
