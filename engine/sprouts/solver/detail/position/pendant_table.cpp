#include "engine/sprouts/solver/detail/position/pendant_table.h"

#include "engine/sprouts/solver/detail/position/as_spelt.h"
#include "engine/sprouts/solver/detail/position/reduction.h"

#include <sstream>

namespace napkin::sprouts::solver_detail {

PendantTable::PendantTable(std::string_view text) {
    const auto keyAsSpelt = [](std::string_view land) {
        std::string key;
        appendLandAsSpelt(land, key);
        return key;
    };
    std::istringstream lines{std::string(text)};
    std::string pendant;
    std::string equivalent;
    for (unsigned heap = 0; lines >> pendant >> equivalent >> heap;) {
        add(keyAsSpelt(pendant), {keyAsSpelt(equivalent), static_cast<Heap>(heap)});
    }
}

void PendantTable::add(Key pendant, Equivalent equivalent) {
    equivalents_.emplace(pendant, std::move(equivalent));
    Position onStem;
    onStem.read(pendant);
    PendantFinder finder;
    for (const Pendant& each : finder.pendantsOf(onStem)) {
        if (onStem.farRegion(each.corner) == 0) {
            signatures_.set(each.signature % signatures_.size());
        }
    }
}

const PendantTable::Equivalent* PendantTable::equivalentOf(Key pendant) const {
    const auto found = equivalents_.find(pendant);
    return found == equivalents_.end() ? nullptr : &found->second;
}

Heap PendantSimplifier::simplify(Position& reduced) {
    // In a small land two pendants can overlap, and might undo each other's change for ever.
    constexpr int mostReplacements = 8;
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
        if (const PendantTable::Equivalent* equivalent = table_.equivalentOf(key_[0])) {
            onStem_.read(equivalent->pendant);
            replacePendant(reduced, pendant, onStem_, replaced_);
            reduce(replaced_, reduced);
            return equivalent->heap;
        }
    }
    return std::nullopt;
}

} // namespace napkin::sprouts::solver_detail
