#pragma once

#include "engine/sprouts/solver/detail/book/proof_book.h"

namespace napkin::sprouts::solver_detail {

/// The text of a book with these entries. Of the trees that their keys refer to, it lists only
/// those that are needed, renumbered.
std::string writeBook(const BookHeader& header, const PendantTable& pendants,
                      const ValueTable& parts, const ReducedTrees& trees);

} // namespace napkin::sprouts::solver_detail
