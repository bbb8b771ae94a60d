#include "engine/sprouts/solver/detail/book/value_table.h"

#include <bit>
#include <utility>

namespace napkin::sprouts::solver_detail {
namespace {

std::uint32_t shortHashOf(Key part) {
    return static_cast<std::uint32_t>(std::hash<Key>()(part));
}

} // namespace

void ValueTable::reserve(std::size_t count) {
    if (const std::size_t size = std::bit_ceil(count * 3 / 2 + 1); size > slots_.size()) {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(size))) {
            if (slot.number != 0) {
                slots_[placeOf({}, slot.hash)] = slot;
            }
        }
    }
}

bool ValueTable::add(Key part, Heap value) {
    reserve(size() + 1);
    const std::uint32_t hash = shortHashOf(part);
    Slot& slot = slots_[placeOf(part, hash)];
    if (slot.number != 0) {
        return false;
    }
    parts_.add(part);
    values_.push_back(value);
    slot = {static_cast<std::uint32_t>(size()), hash};
    return true;
}

std::optional<Heap> ValueTable::valueOf(Key part) const {
    const Slot slot = slots_[placeOf(part, shortHashOf(part))];
    return slot.number == 0 ? std::nullopt : std::optional(values_[slot.number - 1]);
}

std::optional<Heap> ValueTable::valueOf(const Sum& sum) const {
    Heap heap = sum.heap;
    for (std::size_t part = 0; part < sum.size(); ++part) {
        const std::optional<Heap> value = valueOf(sum[part]);
        if (!value) {
            return std::nullopt;
        }
        heap ^= *value;
    }
    return heap;
}

/// The part's slot, or else a free one for it.
std::size_t ValueTable::placeOf(Key part, std::uint32_t hash) const {
    for (std::size_t at = hash;; ++at) {
        at &= slots_.size() - 1;
        const Slot slot = slots_[at];
        if (slot.number == 0 || (slot.hash == hash && parts_[slot.number - 1] == part)) {
            return at;
        }
    }
}

} // namespace napkin::sprouts::solver_detail
