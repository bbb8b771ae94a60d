#include "engine/sprouts/solver/book.h"

#include "engine/sprouts/solver/detail/allowance.h"
#include "engine/sprouts/solver/detail/book_checker.h"
#include "engine/sprouts/solver/detail/book_writer.h"
#include "engine/sprouts/solver/detail/certifier.h"

namespace napkin::sprouts {

std::optional<Side> provenWinner(std::size_t spots, Variant variant) {
    if (variant == Variant::Brussels) {
        const std::size_t moves = 5 * spots - 2;
        return moves % 2 == 1 ? Side::First : Side::Second;
    }
    const auto starts = detail::ProofBook::headerOf(shippedBook(variant)).starts;
    const auto found = starts.find(spots);
    return found == starts.end() ? std::nullopt : std::optional(found->second);
}

Guarantee guaranteeFor(std::size_t spots, Variant variant) {
    if (variant == Variant::Brussels || spots <= detail::mostSpotsAlwaysSolved(variant)) {
        return Guarantee::Always;
    }
    return provenWinner(spots, variant) ? Guarantee::FromWinningSide : Guarantee::None;
}

std::string_view shippedBook(Variant variant) {
    return detail::shippedBookText(variant);
}

std::string emptyBook(Variant variant) {
    return detail::ProofBook::write({variant, {}}, {}, {});
}

void extendBook(std::string_view book, std::size_t spots, SolverSettings settings,
                const std::function<void(std::size_t spots, std::string_view book)>& save,
                const Work& work) {
    const detail::ProofBook old(book);
    detail::BookHeader header = old.header();
    detail::Prover prover(header.variant, &old, settings.threads, settings.memoryBytes);
    detail::Certifier certifier(prover, old, work);
    for (std::size_t start = 1; start <= spots; ++start) {
        if (!header.starts.contains(start)) {
            const Outcome outcome =
                certifier.certifyOutcome(prover.sumOf(detail::startOf(start), work));
            header.starts[start] = outcome == Outcome::Win ? Side::First : Side::Second;
            save(start, detail::writeBook(header, old, certifier.added(), prover.trees()));
        }
    }
}

BookSummary verifyBook(std::string_view book, const Work& work) {
    const detail::ProofBook read(book);
    detail::checkBook(read, work);
    return {read.header().variant, read.header().starts.size(), read.entries().size()};
}

} // namespace napkin::sprouts
