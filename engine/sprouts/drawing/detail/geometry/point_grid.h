#pragma once

#include "engine/sprouts/drawing/detail/geometry/box_index.h"

#include <numeric>
#include <span>

namespace napkin::sprouts::drawing_detail {

/// Finds the points in a small box. Where lines run side by side, it is quicker than a `BoxIndex`.
class PointGrid {
public:
    struct Entry {
        Vec at;
        std::size_t number;
    };

    /// Points outside `size` are found too, but slowly.
    PointGrid(std::span<const Entry> entries, Vec size, double cellWidth)
        : cellsPerUnit_(1 / cellWidth), lastCell_(size * cellsPerUnit_),
          columns_(columnOf(size) + 1), begins_(columns_ * (rowOf(size) + 1) + 1),
          entries_(entries.size()) {
        for (const Entry& entry : entries) {
            ++begins_[cellOf(entry.at)];
        }
        std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
        for (const Entry& entry : entries) {
            entries_[--begins_[cellOf(entry.at)]] = entry;
        }
    }

    /// Visits the entries in the box, and some that are near it.
    template <class Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        const std::size_t left = columnOf(box.low);
        const std::size_t right = columnOf(box.high) + 1;
        const std::size_t lastRow = rowOf(box.high);
        for (std::size_t row = rowOf(box.low); row <= lastRow; ++row) {
            const std::size_t end = begins_[row * columns_ + right];
            for (std::size_t at = begins_[row * columns_ + left]; at < end; ++at) {
                visit(entries_[at]);
            }
        }
    }

private:
    std::size_t indexOf(double coordinate, double last) const {
        return static_cast<unsigned>(std::clamp(coordinate * cellsPerUnit_, 0.0, last));
    }
    std::size_t columnOf(Vec at) const { return indexOf(at.x, lastCell_.x); }
    std::size_t rowOf(Vec at) const { return indexOf(at.y, lastCell_.y); }
    std::size_t cellOf(Vec at) const { return rowOf(at) * columns_ + columnOf(at); }

    double cellsPerUnit_;
    Vec lastCell_;
    std::size_t columns_;
    /// For each cell, row by row, where its entries begin.
    std::vector<unsigned> begins_;
    std::vector<Entry> entries_;
};

} // namespace napkin::sprouts::drawing_detail
