#include "engine/sprouts/solver/solver.h"

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/play/candidates.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "engine/sprouts/solver/detail/search/checkpoint.h"
#include "engine/sprouts/solver/detail/search/smaller_models.h"

namespace napkin::sprouts {
namespace {

constexpr auto noBrusselsPosition =
    ErrorKind("position.brussels", "Brussels Sprouts has no position strings.");

} // namespace

Solver::Solver(SolverSettings settings) : settings_(std::move(settings)) {}

Solver::~Solver() = default;

Outcome Solver::normalOutcome(std::string_view position, const TaskControl& task) {
    return outcome(Variant::Normal, position, task);
}

Outcome Solver::misereOutcome(std::string_view position, const TaskControl& task) {
    return outcome(Variant::Misere, position, task);
}

int Solver::nimber(std::string_view position, const TaskControl& task) {
    const solver_detail::Sum lands = solver_detail::readLands(position);
    solver_detail::Prover& prover = proverFor(Variant::Normal, task);
    const solver_detail::Sum sum = prover.sumOf(lands, task);
    solver_detail::Budget unlimited;
    int nimber = sum.heap;
    for (const solver_detail::Key land : sum.parts()) {
        nimber ^= prover.searchValue(land, unlimited, task).value();
    }
    return nimber;
}

Outcome Solver::outcome(Variant variant, std::string_view position, const TaskControl& task) {
    const solver_detail::Sum lands = solver_detail::readLands(position);
    solver_detail::Prover& prover = proverFor(variant, task);
    const solver_detail::Sum sum = prover.sumOf(lands, task);
    if (!settings_.useBook) {
        return solveAfterSmallerModels(prover, sum, task);
    }
    solver_detail::Budget unlimited;
    return prover.searchOutcome(sum, unlimited, task).value();
}

/// The memory limit holds for both variants together, so only the latest is remembered.
solver_detail::Prover& Solver::proverFor(Variant variant, const TaskControl& task) {
    if (!prover_ || variant != variant_) {
        const solver_detail::ProofBook* book =
            settings_.useBook ? &solver_detail::shippedProofBook(variant) : nullptr;
        prover_ = solver_detail::makeLongProver(variant, book, settings_, task);
        variant_ = variant;
    }
    return *prover_;
}

std::string positionOf(const Board& board) {
    if (board.variant() == Variant::Brussels) {
        throw Error(noBrusselsPosition);
    }
    return solver_detail::writeLands(solver_detail::canonicalLandsOf(board));
}

} // namespace napkin::sprouts
