#include "engine/sprouts/solver/detail/book/book_writer.h"

#include "engine/sprouts/solver/detail/search/tree_copier.h"

namespace napkin::sprouts::solver_detail {

std::string writeBook(const BookHeader& header, const PendantTable& pendants,
                      const ValueTable& parts, const ReducedTrees& trees) {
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
    return ProofBook::write(header, pendants, treeList, entries);
}

} // namespace napkin::sprouts::solver_detail
