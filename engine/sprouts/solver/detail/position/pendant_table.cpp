#include "engine/sprouts/solver/detail/position/pendant_table.h"

#include "engine/sprouts/solver/detail/position/reduction.h"

namespace napkin::sprouts::solver_detail {

bool fitsRule(Key land) {
    Position onStem;
    onStem.read(land);
    const Position::Region& stem = onStem.region(0);
    // The limit on lives leaves no other region as many untouched spots.
    return stem.untouched == untouchedOfStem && stem.endCorner == 1 &&
           onStem.corner(0).symbol != oneLine &&
           livesOf(land) <= 3 * untouchedOfStem + mostLivesOfPendant;
}

bool PendantTable::add(PendantRule rule) {
    if (!placesOfRules_.emplace(rule.pendant, rules_.size()).second) {
        return false;
    }
    Position onStem;
    onStem.read(rule.pendant);
    PendantFinder finder;
    for (const Pendant& each : finder.pendantsOf(onStem)) {
        if (onStem.farRegion(each.corner) == 0) {
            signatures_.set(each.signature % signatures_.size());
        }
    }
    rules_.push_back(std::move(rule));
    return true;
}

const PendantRule* PendantTable::ruleFor(Key pendant) const {
    const auto found = placesOfRules_.find(pendant);
    return found == placesOfRules_.end() ? nullptr : &rules_[found->second];
}

Heap PendantSimplifier::simplify(Position& reduced) {
    // In a small land two pendants can overlap, and might undo each other's change for ever.
    constexpr int mostReplacements = 32;
    Heap heap = 0;
    for (int count = 0; count < mostReplacements; ++count) {
        const std::optional<Heap> beside = replaceOne(reduced);
        if (!beside) {
            break;
        }
        heap ^= *beside;
    }
    return heap;
}

std::optional<Heap> PendantSimplifier::replaceOne(Position& reduced) {
    for (const Pendant& pendant : finder_.pendantsOf(reduced)) {
        if (!table_.mayHave(pendant)) {
            continue;
        }
        hangFromStem(reduced, pendant, onStem_);
        key_.clear();
        canonicalizer_.addLands(onStem_, key_);
        if (const PendantRule* rule = table_.ruleFor(key_[0])) {
            onStem_.read(rule->equivalent);
            replacePendant(reduced, pendant, onStem_, replaced_);
            reduce(replaced_, reduced);
            return rule->heap;
        }
    }
    return std::nullopt;
}

} // namespace napkin::sprouts::solver_detail
