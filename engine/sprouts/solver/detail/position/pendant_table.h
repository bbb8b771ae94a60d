#pragma once

#include "engine/sprouts/solver/detail/position/canonicalizer.h"
#include "engine/sprouts/solver/detail/position/pendants.h"
#include "engine/sprouts/solver/detail/position/string_map.h"

#include <bitset>
#include <optional>

namespace napkin::sprouts::solver_detail {

/// Pendants that play like simpler ones beside a Nim heap, whatever they hang from.
/// tools/pendants proves that.
class PendantTable {
public:
    struct Equivalent {
        /// On its stem. If that is all, the shared spot becomes a `2`.
        std::string pendant;
        Heap heap;
    };

    /// Each line has a pendant and its equivalent, both on their stems and as `writeLand` spells
    /// them, and the heap.
    explicit PendantTable(std::string_view text = {});

    void add(Key pendant, Equivalent equivalent);

    bool mayHave(const Pendant& pendant) const {
        return signatures_[pendant.signature % signatures_.size()];
    }
    /// Null if there is none.
    const Equivalent* equivalentOf(Key pendant) const;

private:
    StringMap<Equivalent> equivalents_;
    std::bitset<65'521> signatures_;
};

/// Puts the table's equivalents in place of pendants.
class PendantSimplifier {
public:
    explicit PendantSimplifier(const PendantTable& table) : table_(table) {}

    /// Leaves the position reduced, and returns the heap that belongs beside it.
    Heap simplify(Position& reduced);

private:
    std::optional<Heap> replaceOne(Position& reduced);

    const PendantTable& table_;
    PendantFinder finder_;
    Canonicalizer canonicalizer_;
    Position onStem_;
    Position replaced_;
    Sum key_;
};

} // namespace napkin::sprouts::solver_detail
