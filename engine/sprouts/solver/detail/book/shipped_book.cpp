#include "engine/sprouts/solver/detail/book/proof_book.h"

namespace napkin::sprouts::solver_detail {
namespace {

// The build turns the files in resources/sprouts into string literals.
// NOLINTBEGIN(modernize-avoid-c-arrays)
constexpr char normalBookText[] =
#include "normal.book.inc"
    ;
constexpr char misereBookText[] =
#include "misere.book.inc"
    ;
// NOLINTEND(modernize-avoid-c-arrays)

} // namespace

std::string_view shippedBookText(Variant variant) {
    return variant == Variant::Misere ? std::string_view(misereBookText, sizeof misereBookText - 1)
                                      : std::string_view(normalBookText, sizeof normalBookText - 1);
}

const ProofBook& shippedProofBook(Variant variant) {
    if (variant == Variant::Misere) {
        static const ProofBook misere(shippedBookText(variant), ProofBook::Source::Shipped);
        return misere;
    }
    static const ProofBook normal(shippedBookText(variant), ProofBook::Source::Shipped);
    return normal;
}

const PendantTable& shippedPendants(Variant variant) {
    const auto read = [variant] {
        return ProofBook::pendantsOf(shippedBookText(variant), ProofBook::Source::Shipped);
    };
    if (variant == Variant::Misere) {
        static const PendantTable misere = read();
        return misere;
    }
    static const PendantTable normal = read();
    return normal;
}

} // namespace napkin::sprouts::solver_detail
