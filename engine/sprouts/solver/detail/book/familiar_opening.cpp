#include "engine/sprouts/solver/detail/book/familiar_opening.h"

#include "engine/sprouts/solver/detail/book/book_checker.h"

#include <set>

namespace napkin::sprouts::solver_detail {

std::optional<Sum> familiarOpening(Prover& prover, std::size_t spots, const TaskControl& task) {
    constexpr std::size_t period = 6;
    const auto optionsIn = [&](Key part) {
        return optionsOf(prover.convention(), part, [&] { task.throwIfStopped(); });
    };
    const auto openingsOf = [&](std::size_t count) {
        const Sum start = prover.sumOf(startOf(count), task);
        std::vector<Sum> openings = start.empty() ? std::vector<Sum>() : optionsIn(start[0]);
        std::erase_if(openings, [&](const Sum& opening) {
            return opening.size() != 1 ||
                   prover.convention().featuresOf(opening[0]).family.crowd == 0;
        });
        return openings;
    };
    const auto familyOf = [&](const Sum& opening) {
        return prover.convention().featuresOf(opening[0]).family.hash;
    };
    const auto wins = [&](const Sum& opening) {
        return prover.knownOutcome(opening) == Outcome::Loss;
    };

    if (spots <= period) {
        return std::nullopt;
    }
    std::set<std::uint64_t> winningFamilies;
    for (const Sum& opening : openingsOf(spots - period)) {
        if (wins(opening)) {
            winningFamilies.insert(familyOf(opening));
        }
    }
    std::vector<Sum> openings = openingsOf(spots);
    if (std::ranges::any_of(openings, wins)) {
        return std::nullopt;
    }
    std::erase_if(openings,
                  [&](const Sum& each) { return !winningFamilies.contains(familyOf(each)); });
    const auto costOf = [&](const Sum& opening) -> std::size_t {
        // A land's key begins with the untouched spots of its fullest region.
        return prover.variant() == Variant::Normal ? byteValue(opening[0].front())
                                                   : optionsIn(opening[0]).size();
    };
    const auto best = std::ranges::min_element(openings, {}, costOf);
    return best == openings.end() ? std::nullopt : std::optional(*best);
}

} // namespace napkin::sprouts::solver_detail
