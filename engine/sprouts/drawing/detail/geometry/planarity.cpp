#include "engine/sprouts/drawing/detail/geometry/planarity.h"

#include "engine/sprouts/drawing/detail/geometry/box_index.h"
#include "engine/sprouts/drawing/detail/geometry/geometry.h"
#include "engine/sprouts/drawing/detail/geometry/sweep.h"

namespace napkin::sprouts::drawing_detail {
namespace {

constexpr auto leavesBoard = ErrorKind("sprouts.leaves-board", "A line may not leave the board.");
constexpr auto touchesLine =
    ErrorKind("sprouts.touches-line", "A line may not touch or cross another line.");
constexpr auto touchesItself =
    ErrorKind("sprouts.touches-itself", "A line may not touch or cross itself.");
constexpr auto touchesSpot =
    ErrorKind("sprouts.touches-spot", "A line may not run through a spot.");
constexpr auto drawingTooDetailed =
    ErrorKind("sprouts.too-many-points", "A drawing may have at most %1 points.");

Box boxOf(const Segment& segment, double margin = 0) {
    return Box::around(toVec(segment.a), toVec(segment.b), margin);
}

template <class Wanted>
void addSegments(std::vector<Segment>& segments, const Polyline& line, bool endsOnSpot,
                 const Wanted& wanted) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment segment{line[i - 1], line[i], i == 1, endsOnSpot && i + 1 == line.size()};
        if (wanted(segment)) {
            segments.push_back(segment);
        }
    }
}

bool anySegment(const Segment& /*segment*/) {
    return true;
}

/// The drawing's segments that could touch the line, judged by a few boxes that cover it.
std::vector<Segment> segmentsNear(const Polyline& line, const Drawing& drawing) {
    constexpr std::size_t mostBoxes = 36;
    const std::size_t run = line.size() / mostBoxes + 1;
    std::vector<Box> boxes;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if ((i - 1) % run == 0) {
            boxes.push_back(boxOf({line[i - 1], line[i]}));
        }
        boxes.back() = boxes.back().including(toVec(line[i]));
    }
    const BoxIndex cover(std::move(boxes));
    std::vector<Segment> segments;
    for (const Polyline& edge : drawing.edges) {
        addSegments(segments, edge, true, [&](const Segment& segment) {
            const Box box = boxOf(segment);
            return cover.any([&](const Box& part) { return part.meets(box); },
                             [](std::size_t) { return true; });
        });
    }
    return segments;
}

bool isOnBoard(Point p, const Drawing& drawing) {
    return p.x >= 0 && p.y >= 0 && p.x <= drawing.width && p.y <= drawing.height;
}

bool runsThrough(const Segment& segment, Point spot, double radius) {
    return boxOf(segment, radius).meets({toVec(spot), toVec(spot)}) &&
           ((!segment.isOpenAt(spot) && liesOn(spot, segment.a, segment.b)) ||
            distanceToSegment(toVec(spot), toVec(segment.a), toVec(segment.b)) < radius);
}

} // namespace

std::optional<Error> excessOfPoints(const Drawing& drawing, double pointsInLine) {
    // The line's new spot counts as a spot, and in both of its edges.
    std::size_t points = drawing.spots.size() + 2;
    for (const Polyline& edge : drawing.edges) {
        points += edge.size();
    }
    if (static_cast<double>(points) + pointsInLine <= mostPointsInDrawing) {
        return std::nullopt;
    }
    return Error(drawingTooDetailed, {std::to_string(mostPointsInDrawing)});
}

std::optional<Fault> firstFault(const Drawing& drawing, const Polyline& line,
                                std::optional<Spot> to, double spotRadius) {
    // Exact tests would overflow on points far off the board.
    const Polyline onBoard(line.begin(), std::ranges::find_if_not(
                                             line, [&](Point p) { return isOnBoard(p, drawing); }));
    const bool leaves = onBoard.size() < line.size();
    std::vector<Segment> segments = segmentsNear(onBoard, drawing);
    const std::size_t first = segments.size();
    addSegments(segments, onBoard, to && !leaves, anySegment);
    const std::optional<std::size_t> touching = firstTouching(segments);

    for (std::size_t i = first; i < (touching ? *touching + 1 : segments.size()); ++i) {
        for (Spot spot = 0; spot < drawing.spots.size(); ++spot) {
            const bool isOwn = drawing.spots[spot] == line.front() || spot == to;
            if (runsThrough(segments[i], drawing.spots[spot], isOwn ? 0 : spotRadius)) {
                return Fault{Error(touchesSpot), i - first};
            }
        }
    }
    if (touching) {
        bool touchesOther = false;
        for (std::size_t other = 0; other < first; ++other) {
            touchesOther = touchesOther || touch(segments, other, *touching);
        }
        return Fault{Error(touchesOther ? touchesLine : touchesItself), *touching - first};
    }
    return leaves ? std::optional(Fault{Error(leavesBoard), segments.size() - first})
                  : std::nullopt;
}

bool isPlanar(const Drawing& drawing) {
    std::vector<Segment> segments;
    for (const Polyline& edge : drawing.edges) {
        addSegments(segments, edge, true, anySegment);
    }
    const auto liesOnBoard = [&](const Segment& segment) {
        return isOnBoard(segment.a, drawing) && isOnBoard(segment.b, drawing);
    };
    std::vector<Box> boxes(segments.size());
    std::ranges::transform(segments, boxes.begin(),
                           [](const Segment& segment) { return boxOf(segment, 0); });
    const BoxIndex index(std::move(boxes));
    const auto isClear = [&](Point spot) {
        return isOnBoard(spot, drawing) && std::ranges::count(drawing.spots, spot) == 1 &&
               !index.any([&](const Box& box) { return box.meets({toVec(spot), toVec(spot)}); },
                          [&](std::size_t near) { return runsThrough(segments[near], spot, 0); });
    };
    return std::ranges::all_of(segments, liesOnBoard) &&
           std::ranges::all_of(drawing.spots, isClear) && !firstTouching(segments);
}

} // namespace napkin::sprouts::drawing_detail
