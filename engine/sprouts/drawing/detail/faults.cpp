#include "engine/sprouts/drawing/detail/faults.h"

#include "engine/sprouts/drawing/detail/box_index.h"
#include "engine/sprouts/drawing/detail/geometry.h"

namespace napkin::sprouts::detail {
namespace {

constexpr auto leavesBoard = ErrorKind("sprouts.leaves-board", "A line may not leave the board.");
constexpr auto touchesLine =
    ErrorKind("sprouts.touches-line", "A line may not touch or cross another line.");
constexpr auto touchesItself =
    ErrorKind("sprouts.touches-itself", "A line may not touch or cross itself.");
constexpr auto touchesSpot =
    ErrorKind("sprouts.touches-spot", "A line may not run through a spot.");

struct Piece {
    Point a;
    Point b;
    /// Whether another line may end at `a`, or at `b`.
    bool openAtA = false;
    bool openAtB = false;

    Box box() const { return Box::around(toVec(a), toVec(b)); }
    bool isOpenAt(Point p) const { return (openAtA && p == a) || (openAtB && p == b); }
};

void addPieces(std::vector<Piece>& pieces, const Polyline& line, bool endsOnSpot = true) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        pieces.push_back({line[i - 1], line[i], i == 1, endsOnSpot && i + 1 == line.size()});
    }
}

std::vector<Piece> piecesOf(const Drawing& drawing) {
    std::vector<Piece> pieces;
    for (const Polyline& edge : drawing.edges) {
        addPieces(pieces, edge);
    }
    return pieces;
}

BoxIndex indexOf(const std::vector<Piece>& pieces) {
    std::vector<Box> boxes(pieces.size());
    std::ranges::transform(pieces, boxes.begin(), &Piece::box);
    return BoxIndex(std::move(boxes));
}

bool straddles(const Piece& piece, const Piece& other) {
    const std::int64_t sideOfA = turn(other.a, other.b, piece.a);
    const std::int64_t sideOfB = turn(other.a, other.b, piece.b);
    return (sideOfA < 0 && sideOfB > 0) || (sideOfA > 0 && sideOfB < 0);
}

/// `follows` says that `second` is the next piece of `first`'s line.
bool touch(const Piece& first, const Piece& second, bool follows) {
    const auto rests = [&](Point p, const Piece& on) {
        const bool isJoint = (follows && p == first.b) || (first.isOpenAt(p) && second.isOpenAt(p));
        return !isJoint && liesOn(p, on.a, on.b);
    };
    return (straddles(first, second) && straddles(second, first)) ||
           std::minmax(first.a, first.b) == std::minmax(second.a, second.b) ||
           rests(first.a, second) || rests(first.b, second) || rests(second.a, first) ||
           rests(second.b, first);
}

/// The first piece before `pieces[later]` that touches it.
std::optional<std::size_t> earlierTouch(const std::vector<Piece>& pieces, const BoxIndex& index,
                                        std::size_t later) {
    std::optional<std::size_t> found;
    index.forEachMeeting(pieces[later].box(), [&](std::size_t earlier) {
        const bool follows = earlier + 1 == later && !pieces[later].openAtA;
        if (!found && earlier < later && touch(pieces[earlier], pieces[later], follows)) {
            found = earlier;
        }
    });
    return found;
}

bool isOnBoard(Point p, const Drawing& drawing) {
    return p.x >= 0 && p.y >= 0 && p.x <= drawing.width && p.y <= drawing.height;
}

bool runsThrough(const Piece& piece, Point spot, double radius) {
    return (!piece.isOpenAt(spot) && liesOn(spot, piece.a, piece.b)) ||
           (radius > 0 && distanceToSegment(toVec(spot), toVec(piece.a), toVec(piece.b)) < radius);
}

} // namespace

std::optional<Fault> firstFault(const Drawing& drawing, const Polyline& line,
                                std::optional<Spot> to, double spotRadius) {
    std::vector<Piece> pieces = piecesOf(drawing);
    const std::size_t first = pieces.size();
    // Exact tests would overflow on points far off the board.
    const auto outside =
        std::ranges::find_if_not(line, [&](Point p) { return isOnBoard(p, drawing); });
    addPieces(pieces, {line.begin(), outside}, to && outside == line.end());
    const BoxIndex index = indexOf(pieces);

    for (std::size_t i = first; i < pieces.size(); ++i) {
        for (Spot spot = 0; spot < drawing.spots.size(); ++spot) {
            const bool isOwn = drawing.spots[spot] == line.front() || spot == to;
            if (runsThrough(pieces[i], drawing.spots[spot], isOwn ? 0 : spotRadius)) {
                return Fault{Error(touchesSpot), i - first};
            }
        }
        const std::optional<std::size_t> touched = earlierTouch(pieces, index, i);
        if (touched || pieces[i].a == pieces[i].b) {
            return Fault{Error(touched.value_or(i) < first ? touchesLine : touchesItself),
                         i - first};
        }
    }
    if (outside != line.end()) {
        return Fault{Error(leavesBoard), pieces.size() - first};
    }
    return std::nullopt;
}

bool isPlanar(const Drawing& drawing) {
    std::vector<Piece> pieces = piecesOf(drawing);
    const auto isSound = [&](const Piece& piece) {
        return piece.a != piece.b && isOnBoard(piece.a, drawing) && isOnBoard(piece.b, drawing);
    };
    if (!std::ranges::all_of(pieces, isSound)) {
        return false;
    }
    const BoxIndex index = indexOf(pieces);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (earlierTouch(pieces, index, i)) {
            return false;
        }
    }
    return std::ranges::all_of(drawing.spots, [&](Point spot) {
        bool clear = isOnBoard(spot, drawing) && std::ranges::count(drawing.spots, spot) == 1;
        index.forEachMeeting(Box::around(toVec(spot), toVec(spot)), [&](std::size_t i) {
            clear = clear && !runsThrough(pieces[i], spot, 0);
        });
        return clear;
    });
}

} // namespace napkin::sprouts::detail
