#pragma once

#include "engine/sprouts/rules/board.h"
#include "engine/sprouts/solver/detail/search/misere_part.h"

namespace napkin::sprouts::solver_detail {

/// Turns the parts of a book into text and back: a land, or in misère play lands and then trees,
/// as in `0*4+#104`.
class EntrySpelling {
public:
    EntrySpelling(Variant variant, std::size_t treeCount)
        : variant_(variant), treeCount_(treeCount) {}

    std::string textOf(Key part);

    /// The key of any spelling. Throws an Error if the text is no part.
    std::string keyOf(std::string_view text);

    /// Undoes `textOf` letter by letter, and checks nothing. The key is valid until the next call.
    Key keyAsSpelt(std::string_view text);

private:
    void readTrees(std::string_view text);

    Variant variant_;
    std::size_t treeCount_;
    MiserePart part_;
    Sum lands_;
    std::string key_;
};

} // namespace napkin::sprouts::solver_detail
