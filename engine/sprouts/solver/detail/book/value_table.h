#pragma once

#include "engine/sprouts/solver/detail/position/sum.h"

#include <optional>

namespace napkin::sprouts::solver_detail {

/// Parts with their values, packed so that a whole book is read in a moment.
class ValueTable {
public:
    struct Entry {
        Key part;
        Heap value;
    };

    void reserve(std::size_t count);
    /// Returns false, and changes nothing, if the part is there already.
    bool add(Key part, Heap value);
    std::optional<Heap> valueOf(Key part) const;
    /// With the sum's heap, if all its parts are there.
    std::optional<Heap> valueOf(const Sum& sum) const;

    std::size_t size() const { return values_.size(); }
    /// In the order of adding. The part is valid until the next is added.
    Entry operator[](std::size_t index) const { return {parts_[index], values_[index]}; }

private:
    struct Slot {
        /// One more than the index, or 0 if the slot is free.
        std::uint32_t number = 0;
        std::uint32_t hash = 0;
    };

    std::size_t placeOf(Key part, std::uint32_t hash) const;

    Sum parts_;
    std::vector<Heap> values_;
    std::vector<Slot> slots_ = std::vector<Slot>(2);
};

} // namespace napkin::sprouts::solver_detail
