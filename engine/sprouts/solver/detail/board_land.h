#pragma once

#include "engine/sprouts/rules/board.h"
#include "engine/sprouts/solver/detail/cut.h"

#include <vector>

namespace napkin::sprouts::detail {

/// One land of a board, as a sketch whose cuts can be turned back into moves.
class BoardLand {
public:
    BoardLand(const Board& board, std::vector<std::size_t> regions);

    /// Indices of the board's regions, in rising order.
    const std::vector<std::size_t>& regions() const { return regions_; }
    const Sketch& sketch() const { return sketch_; }
    Move moveFor(const Cut& cut) const;

private:
    std::vector<std::size_t> regions_;
    Sketch sketch_;
    /// For each corner of the sketch, and for the untouched spots of each of its regions.
    std::vector<End> ends_;
    std::vector<std::vector<End>> untouched_;
};

/// Not for Brussels Sprouts.
std::vector<BoardLand> landsOf(const Board& board);

/// The live regions, in groups that share no live spot with each other.
std::vector<std::vector<std::size_t>> regionsByLand(const Board& board);

} // namespace napkin::sprouts::detail
