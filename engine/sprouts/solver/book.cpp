#include "engine/sprouts/solver/book.h"

#include "engine/common/text.h"
#include "engine/sprouts/solver/detail/book/book_checker.h"
#include "engine/sprouts/solver/detail/book/book_writer.h"
#include "engine/sprouts/solver/detail/book/certifier.h"
#include "engine/sprouts/solver/detail/book/familiar_opening.h"
#include "engine/sprouts/solver/detail/book/leads.h"
#include "engine/sprouts/solver/detail/play/limits.h"
#include "engine/sprouts/solver/detail/search/checkpoint.h"

#include <ranges>

namespace napkin::sprouts {
namespace {

/// Proves what the start is likely to rest on, which is quicker than to search all its moves.
void prepareFor(std::size_t spots, solver_detail::Prover& prover, const TaskControl& task) {
    solver_detail::Budget unlimited;
    for (const solver_detail::Sum& lead : solver_detail::leadsFor(spots, prover.variant())) {
        const solver_detail::Sum lands = prover.sumOf(lead, task);
        for (const solver_detail::Key land : lands.parts()) {
            prover.searchValue(land, unlimited, task);
        }
    }
    if (const auto opening = solver_detail::familiarOpening(prover, spots, task)) {
        prover.searchOutcome(*opening, unlimited, task);
    }
}

} // namespace

std::optional<Side> provenWinner(std::size_t spots, Variant variant) {
    if (variant == Variant::Brussels) {
        const std::size_t moves = 5 * spots - 2;
        return moves % 2 == 1 ? Side::First : Side::Second;
    }
    const auto starts = solver_detail::ProofBook::headerOf(shippedBook(variant)).starts;
    const auto found = starts.find(spots);
    return found == starts.end() ? std::nullopt : std::optional(found->second);
}

Side conjecturedWinner(std::size_t spots, Variant variant) {
    if (variant == Variant::Brussels) {
        return provenWinner(spots, variant).value();
    }
    const std::size_t rest = spots % 6;
    const bool firstWins = variant == Variant::Normal
                               ? rest >= 3
                               : spots == 1 || ((rest == 0 || rest >= 4) && spots != 4);
    return firstWins ? Side::First : Side::Second;
}

Guarantee guaranteeFor(std::size_t spots, Variant variant) {
    if (variant == Variant::Brussels || spots <= solver_detail::mostSpotsAlwaysSolved(variant)) {
        return Guarantee::Always;
    }
    return provenWinner(spots, variant) ? Guarantee::FromWinningSide : Guarantee::None;
}

std::string_view shippedBook(Variant variant) {
    return solver_detail::shippedBookText(variant);
}

std::string emptyBook(Variant variant) {
    return solver_detail::ProofBook::write({variant, {}}, solver_detail::shippedPendants(variant),
                                           {}, {});
}

void addStartsToBook(std::string_view book, std::span<const std::size_t> starts,
                     const SolverSettings& settings,
                     const std::function<void(std::size_t spots, std::string_view book)>& save,
                     const TaskControl& task) {
    const std::string text = textOf(book);
    const solver_detail::ProofBook old(text);
    solver_detail::BookHeader header = old.header();
    const auto prover = solver_detail::makeLongProver(header.variant, &old, settings, task);
    solver_detail::Certifier certifier(*prover, old.entries(), task);
    for (const std::size_t start : starts) {
        if (!header.starts.contains(start)) {
            prepareFor(start, *prover, task);
            const Outcome outcome =
                certifier.certifyOutcome(prover->sumOf(solver_detail::startOf(start), task));
            header.starts[start] = outcome == Outcome::Win ? Side::First : Side::Second;
            save(start, solver_detail::writeBook(header, old.pendants(), certifier.entries(),
                                                 prover->trees()));
        }
    }
}

std::string prunedBook(std::string_view book, const SolverSettings& settings,
                       const TaskControl& task) {
    const std::string text = textOf(book);
    const solver_detail::ProofBook old(text);
    const auto prover = solver_detail::makeLongProver(old.header().variant, &old, settings, task);
    solver_detail::Certifier certifier(*prover, {}, task);
    for (const std::size_t start : old.header().starts | std::views::keys | std::views::reverse) {
        certifier.certifyOutcome(prover->sumOf(solver_detail::startOf(start), task));
    }
    const bool isSmaller = certifier.entries().size() < old.entries().size();
    return solver_detail::writeBook(old.header(), old.pendants(),
                                    isSmaller ? certifier.entries() : old.entries(),
                                    prover->trees());
}

BookSummary verifyBook(std::string_view book, const TaskControl& task) {
    const std::string text = textOf(book);
    const solver_detail::ProofBook read(text);
    solver_detail::checkBook(read, task);
    return {read.header().variant, read.header().starts.size(), read.entries().size()};
}

} // namespace napkin::sprouts
