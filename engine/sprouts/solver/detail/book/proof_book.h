#pragma once

#include "engine/sprouts/solver/detail/book/entry_spelling.h"
#include "engine/sprouts/solver/detail/book/value_table.h"
#include "engine/sprouts/solver/detail/position/pendant_table.h"

#include <map>
#include <memory>

namespace napkin::sprouts::solver_detail {

/// The lines of a book before its pendants, trees and entries.
struct BookHeader {
    Variant variant = Variant::Normal;
    /// The winner of each start that the book proves.
    std::map<std::size_t, Side> starts;
    /// Of the text that was read.
    std::size_t version = 0;
};

/// A certificate for some starts of one variant: parts with their values, each of which follows
/// from the values of smaller ones.
class ProofBook {
public:
    enum class Source : std::uint8_t {
        /// Every entry is checked for its form and given its canonical key.
        Anywhere,
        /// This program's own text, which has passed that before.
        Shipped,
    };

    /// Throws an Error that names a malformed line. Whether the values hold is not checked.
    explicit ProofBook(std::string_view text, Source source = Source::Anywhere);

    // These read no more of the text than they must.
    static BookHeader headerOf(std::string_view text);
    static PendantTable pendantsOf(std::string_view text, Source source);

    static std::string write(const BookHeader& header, const PendantTable& pendants,
                             const std::vector<std::vector<Tree>>& trees,
                             const std::map<std::string, Heap>& entries);

    const BookHeader& header() const { return header_; }
    /// The rules by which the lands of the entries are simplified.
    const PendantTable& pendants() const { return pendants_; }
    const ValueTable& entries() const { return entries_; }
    EntrySpelling spelling() const { return {header_.variant, 2 * trees_.size() + 2}; }

    /// Trees with the numbers that the entries use.
    std::shared_ptr<ReducedTrees> makeTrees() const;

private:
    BookHeader header_;
    PendantTable pendants_;
    /// The options of the even trees from 2 on.
    std::vector<std::vector<Tree>> trees_;
    ValueTable entries_;
};

/// The text of the book that is compiled into the program.
std::string_view shippedBookText(Variant variant);

/// The book that is compiled into the program, read on first use.
const ProofBook& shippedProofBook(Variant variant);

/// Its rules alone, for a search without the book.
const PendantTable& shippedPendants(Variant variant);

} // namespace napkin::sprouts::solver_detail
