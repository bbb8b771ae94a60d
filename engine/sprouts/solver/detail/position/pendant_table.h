#pragma once

#include "engine/sprouts/solver/detail/position/canonicalizer.h"
#include "engine/sprouts/solver/detail/position/pendants.h"
#include "engine/sprouts/solver/detail/position/string_map.h"

#include <bitset>
#include <optional>

namespace napkin::sprouts::solver_detail {

/// Says that a pendant plays like a simpler one beside a Nim heap, whatever it hangs from.
struct PendantRule {
    /// Both are on their stems. If the equivalent is a bare stem, the shared spot becomes a `2`.
    std::string pendant;
    std::string equivalent;
    Heap heap;
};

/// With its shared spot.
inline constexpr Index mostLivesOfPendant = 9;

/// Whether a land is a pendant on its stem, and small enough for a rule.
bool fitsRule(Key land);

class PendantTable {
public:
    /// Returns false, and changes nothing, if the pendant has a rule already.
    bool add(PendantRule rule);

    /// In the order of adding.
    const std::vector<PendantRule>& rules() const { return rules_; }

    bool mayHave(const Pendant& pendant) const {
        return signatures_[pendant.signature % signatures_.size()];
    }
    /// Null if there is none.
    const PendantRule* ruleFor(Key pendant) const;

private:
    std::vector<PendantRule> rules_;
    StringMap<std::size_t> placesOfRules_;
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
