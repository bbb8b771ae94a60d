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
    return variant == Variant::Brussels ? 8 : 50;
}

/// A set-up may have more spots than a bare start, since dead ones hold its lines together.
inline constexpr std::size_t mostSpotsInSetUp = 300;
/// As many as a position string may have.
inline constexpr int mostLivesInSetUp = 192;

/// Spots count from 0 in order of creation; people and files count them from 1.
using Spot = std::size_t;

/// A line that a set-up gives, or half of a move's line: up to its new spot, or on from it.
struct Edge {
    Spot from = 0;
    Spot to = 0;

    bool operator==(const Edge&) const = default;
};

/// An edge, walked in one direction.
struct Dart {
    std::size_t edge = 0;
    bool backwards = false;

    Dart reversed() const { return {edge, !backwards}; }
    auto operator<=>(const Dart&) const = default;
};

/// The angle between two neighbouring lines at a spot, or all around a spot that has fewer.
struct Corner {
    Spot spot = 0;
    /// Where the walk along the boundary goes on; nowhere at an untouched spot.
    std::optional<Dart> leaving;
    /// The ways to end a line here: a cross's free arms, or else 1 while the spot lives.
    int arms = 0;

    bool operator==(const Corner&) const = default;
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
    /// A set-up, whose edges are given and not played. `regions` must be those of a drawing of
    /// them; their arms are filled in. Throws an Error if it is past a limit.
    Board(Variant variant, std::size_t spots, std::vector<Edge> edges, std::vector<Region> regions,
          Side firstToMove);

    Variant variant() const { return variant_; }
    std::size_t startingSpots() const { return spotCount() - movesMade(); }
    std::size_t spotCount() const { return lives_.size(); }
    std::size_t movesMade() const { return (edges_.size() - givenLines_) / 2; }
    /// The lines of the set-up, which are the first edges.
    std::size_t givenLines() const { return givenLines_; }
    /// Whether the game began as usual, so that what is known of n spots holds for it.
    bool startsBare() const;
    /// The spots of a bare start that would fill as much paper. It is the same all game long.
    std::size_t equivalentSpots() const;
    /// The edge up to a move's new spot. The next edge goes on from there. Moves count from 0.
    std::size_t firstEdgeOf(std::size_t move) const { return givenLines_ + 2 * move; }
    Side moverOf(std::size_t move) const {
        return move % 2 == 0 ? firstToMove_ : opponentOf(firstToMove_);
    }
    const std::vector<Edge>& edges() const { return edges_; }
    const std::vector<Region>& regions() const { return regions_; }
    const Corner& corner(std::size_t region, End end) const;

    /// How many more lines may end at the spot.
    int lives(Spot spot) const { return lives_[spot]; }
    /// Whether a move can still be made in the region.
    bool isLive(std::size_t region) const;
    bool isOver() const;
    Side toMove() const { return moverOf(movesMade()); }
    std::optional<Side> winner() const;

    bool allows(const Move& move) const;
    /// Throws an Error unless the move is allowed. Of a split region, the left part keeps the
    /// index and the right part becomes the last region.
    Board after(const Move& move) const;

    bool operator==(const Board&) const = default;

private:
    void countArms();

    Variant variant_;
    Side firstToMove_ = Side::First;
    std::size_t givenLines_ = 0;
    std::vector<int> lives_;
    std::vector<Edge> edges_;
    std::vector<Region> regions_;
};

} // namespace napkin::sprouts
