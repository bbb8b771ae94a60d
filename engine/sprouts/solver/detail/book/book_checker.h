#pragma once

#include "engine/common/task_control.h"
#include "engine/sprouts/solver/detail/book/proof_book.h"

namespace napkin::sprouts::solver_detail {

/// Proves each rule for a pendant, and checks that each entry and start follows from smaller
/// entries within two moves. It shares only the move generator, which applies the rules, with the
/// search. Throws an Error that names the first to fail.
void checkBook(const ProofBook& book, const TaskControl& task);

/// The lands of a start.
Sum startOf(std::size_t spots);

} // namespace napkin::sprouts::solver_detail
