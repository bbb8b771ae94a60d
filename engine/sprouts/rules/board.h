#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <vector>

namespace napkin::sprouts {

enum class Variant { Normal, Misere, Brussels };
enum class Side { First, Second };

constexpr Side opponentOf(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

constexpr std::size_t mostStartingSpots(Variant variant) {
    return variant == Variant::Brussels ? 8 : 44;
}

/// Spots count from 0 in order of creation; people and files count them from 1.
using Spot = std::size_t;

/// Half of a move's line. Move m makes edge 2m, up to its new spot, and edge 2m + 1, on from it.
struct Edge {
    Spot from = 0;
    Spot to = 0;
};

/// An edge, walked in one direction.
struct Dart {
    std::size_t edge = 0;
    bool backwards = false;

    Dart reversed() const { return {edge, !backwards}; }
    bool operator==(const Dart&) const = default;
};

/// The angle between two neighbouring lines at a spot, or all around a spot that has fewer.
struct Corner {
    Spot spot = 0;
    /// Where the walk along the boundary goes on; nowhere at an untouched spot.
    std::optional<Dart> leaving;
    /// The ways to end a line here: a cross's free arms, or else 1 while the spot lives.
    int arms = 0;
};

/// The corners met on a walk along one connected piece, with the region on the walker's left.
using Boundary = std::vector<Corner>;
using Region = std::vector<Boundary>;

/// Where in a region a line ends.
struct End {
    std::size_t boundary = 0;
    std::size_t corner = 0;
    /// Counts a cross's free arms in walking order. In Sprouts it is 0, except that a loop
    /// with its whole boundary on the left has 1 at its `to` end.
    int arm = 0;

    auto operator<=>(const End&) const = default;
};

/// Indices refer to the board that the move is made on. A move along one boundary splits its
/// region: on the left is the walk from `to` onwards to `from`, which is empty if they are equal.
struct Move {
    std::size_t region = 0;
    End from;
    End to;
    /// The other boundaries that a splitting move has on its left, in rising order.
    std::vector<std::size_t> left{};

    bool splits() const { return from.boundary == to.boundary; }
    bool operator==(const Move&) const = default;
};

/// The rules' view of a game: what is joined to what and what lies inside what, with no
/// coordinates. Dead spots and regions stay on it.
class Board {
public:
    /// Throws an Error unless there are 1 to `mostStartingSpots` spots.
    explicit Board(std::size_t startingSpots, Variant variant = Variant::Normal);

    Variant variant() const { return variant_; }
    std::size_t startingSpots() const { return spotCount() - movesMade(); }
    std::size_t spotCount() const { return lives_.size(); }
    std::size_t movesMade() const { return edges_.size() / 2; }
    const std::vector<Edge>& edges() const { return edges_; }
    const std::vector<Region>& regions() const { return regions_; }
    const Corner& corner(std::size_t region, End end) const;

    /// How many more lines may end at the spot.
    int lives(Spot spot) const { return lives_[spot]; }
    /// Whether a move can still be made in the region.
    bool isLive(std::size_t region) const;
    bool isOver() const;
    Side toMove() const { return movesMade() % 2 == 0 ? Side::First : Side::Second; }
    std::optional<Side> winner() const;

    bool allows(const Move& move) const;
    /// Throws an Error unless the move is allowed. Of a split region, the left part keeps the
    /// index and the right part becomes the last region.
    Board after(const Move& move) const;

private:
    Variant variant_;
    std::vector<int> lives_;
    std::vector<Edge> edges_;
    std::vector<Region> regions_;
};

} // namespace napkin::sprouts
