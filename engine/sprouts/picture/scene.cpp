#include "engine/sprouts/picture/scene.h"

#include "engine/sprouts/drawing/numbers.h"
#include "engine/sprouts/drawing/ports.h"
#include "engine/sprouts/rules/census.h"
#include "engine/sprouts/rules/lives.h"

#include <cmath>
#include <span>

namespace napkin::sprouts {
namespace {

Path firstPartOf(const Path& line, double share) {
    const auto stepTo = [&](std::size_t i) {
        return std::hypot(line[i].x - line[i - 1].x, line[i].y - line[i - 1].y);
    };
    double remaining = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        remaining += share * stepTo(i);
    }
    Path part{line.front()};
    for (std::size_t i = 1; i < line.size() && remaining > 0; ++i) {
        const double along = remaining < stepTo(i) ? remaining / stepTo(i) : 1;
        part.push_back({std::lerp(line[i - 1].x, line[i].x, along),
                        std::lerp(line[i - 1].y, line[i].y, along)});
        remaining -= stepTo(i);
    }
    return part;
}

class ScenePainter {
public:
    ScenePainter(Canvas& canvas, const Scene& scene, const Style& style, const Placement& placement)
        : canvas_(canvas), scene_(scene), style_(style), place_(placement),
          marks_(canvas, style, placement.pen) {}

    void paint() const {
        paintTints();
        for (const Point place : scene_.overlay.lit) {
            marks_.disc(place_(place), hasCrosses() ? 3.5 : 7.5, style_.lifeColour().faded(0.25));
        }
        if (style_.plain) {
            shadeAnswer();
        }
        paintLines();
        paintProposals();
        if (hasCrosses()) {
            paintCrosses();
        } else if (!style_.plain && scene_.board.isOver() && scene_.inkedShare == 1) {
            paintCensus();
        } else {
            paintSpots();
        }
        if (style_.numbered) {
            paintNumbers();
        }
        paintHandles();
    }

private:
    bool hasCrosses() const { return scene_.board.variant() == Variant::Brussels; }
    Pixel placeOf(Spot spot) const { return place_(scene_.drawing.spots[spot]); }

    Path pathOf(std::span<const Point> line) const {
        Path path;
        path.reserve(line.size());
        std::ranges::transform(line, std::back_inserter(path), place_);
        return path;
    }

    std::size_t visibleSpots() const {
        return scene_.board.spotCount() - (scene_.inkedShare < 1 ? 1 : 0);
    }

    void paintTints() const {
        for (const Tint& tint : scene_.overlay.tints) {
            std::vector<Path> outlines;
            outlines.reserve(tint.outlines.size());
            for (const Polyline& outline : tint.outlines) {
                outlines.push_back(pathOf(outline));
            }
            canvas_.fill(outlines,
                         style_.colours.at(tint.colour % style_.colours.size()).faded(0.16));
            if (!tint.label.empty()) {
                canvas_.write(place_(tint.labelAt), fontSizeOf(7), tint.label, style_.ink);
            }
            if (!tint.name.empty()) {
                const auto [x, y] = place_(tint.labelAt);
                canvas_.write({x, y + (tint.label.empty() ? 0 : 0.9 * fontSizeOf(7))},
                              fontSizeOf(4.2), tint.name, style_.ink);
            }
        }
    }

    /// Without colour, a short dashed line looks like any other.
    void shadeAnswer() const { marks_.stroke(pathOf(scene_.overlay.answer), style_.grey(0.25), 8); }

    void paintLines() const {
        const std::size_t moves = scene_.board.movesMade();
        if (moves > 0) {
            stressLastMove();
        }
        for (std::size_t edge = 0; edge < scene_.board.givenLines(); ++edge) {
            marks_.stroke(pathOf(scene_.drawing.edges[edge]), style_.grey(style_.plain ? 1 : 0.7),
                          1);
        }
        for (std::size_t move = 0; move < moves; ++move) {
            marks_.line(shownPartOf(move), scene_.board.moverOf(move));
        }
    }

    Path shownPartOf(std::size_t move) const {
        const std::size_t edge = scene_.board.firstEdgeOf(move);
        Path line = pathOf(scene_.drawing.edges[edge]);
        const Path onward = pathOf(scene_.drawing.edges[edge + 1]);
        line.insert(line.end(), onward.begin() + 1, onward.end());
        const bool isBeingInked = move + 1 == scene_.board.movesMade() && scene_.inkedShare < 1;
        return isBeingInked ? firstPartOf(line, scene_.inkedShare) : line;
    }

    /// In colour it is like a highlighter pen, and wide even where lines are fine.
    void stressLastMove() const {
        const Path line = shownPartOf(scene_.board.movesMade() - 1);
        if (!style_.plain) {
            const double pens = std::max(5.0, 12 / marks_.pen());
            marks_.stroke(line, style_.highlight, pens);
            if (scene_.inkedShare == 1) {
                marks_.disc(placeOf(scene_.board.spotCount() - 1), 4 + pens / 2, style_.highlight);
            }
        } else if (scene_.stressesLastMove) {
            marks_.stroke(line, style_.ink, 2.2);
        }
    }

    void paintProposals() const {
        const Overlay& overlay = scene_.overlay;
        const Side mover = scene_.board.toMove();
        marks_.stroke(pathOf(overlay.mistake), style_.error, 1.3, Dashes::Long);
        marks_.stroke(pathOf(overlay.ghost), style_.lifeColour().faded(0.85), 1.2, Dashes::Dots);
        // A long line passes many spots, so its own are ringed.
        if (!overlay.ghost.empty() && !hasCrosses()) {
            for (const Point end : {overlay.ghost.front(), overlay.ghost.back()}) {
                marks_.ring(place_(end), 6, style_.lifeColour());
            }
        }
        marks_.stroke(pathOf(overlay.answer), style_.colourOf(mover), 1.2, Dashes::Long);
        for (const Point survivor : overlay.survivors) {
            marks_.survivor(place_(survivor));
            marks_.ring(place_(survivor), 7.5, style_.error);
        }

        const std::span<const Point> ink = overlay.ink;
        if (!overlay.faultAt || *overlay.faultAt >= ink.size()) {
            marks_.line(pathOf(ink), mover);
            return;
        }
        const std::size_t fault = *overlay.faultAt;
        marks_.line(pathOf(ink.first(fault + 1)), mover);
        marks_.stroke(pathOf(ink.subspan(fault)), style_.error, 1.3, Dashes::Long);
        if (fault > 0) {
            marks_.ring(place_(ink[fault]), 4, style_.error);
        }
    }

    /// A survivor shows as one as soon as it is walled in.
    void paintSpots() const {
        const std::vector<Spot> walledIn =
            style_.plain ? std::vector<Spot>() : walledInSpots(scene_.board);
        for (Spot spot = 0; spot < visibleSpots(); ++spot) {
            if (std::ranges::binary_search(walledIn, spot)) {
                marks_.survivor(placeOf(spot));
            } else {
                marks_.spot(placeOf(spot), scene_.board.lives(spot));
            }
        }
    }

    void paintCrosses() const {
        for (const Port& port : portsOf(scene_.board, scene_.drawing)) {
            if (port.spot < visibleSpots()) {
                marks_.stroke({placeOf(port.spot), place_(port.tip)}, style_.ink, 1.2);
            }
        }
        for (Spot spot = 0; spot < visibleSpots(); ++spot) {
            marks_.disc(placeOf(spot), 1.9, inkFor(spot));
        }
    }

    Colour inkFor(Spot spot) const {
        return style_.grey(style_.plain || scene_.board.lives(spot) > 0 ? 1 : 0.62);
    }

    void paintCensus() const {
        const Census census = censusOf(scene_.board);
        const auto paintDead = [this](Spot spot, void (Marks::*sign)(Pixel) const) {
            scene_.overlay.census ? (marks_.*sign)(placeOf(spot)) : marks_.spot(placeOf(spot), 0);
        };
        for (const Survivor& survivor : census.survivors) {
            for (const Spot neighbour : survivor.neighbours) {
                paintDead(neighbour, &Marks::neighbour);
            }
            marks_.survivor(placeOf(survivor.spot));
        }
        for (const Spot spot : census.pharisees) {
            paintDead(spot, &Marks::pharisee);
        }
    }

    double fontSizeOf(double pens) const { return std::round(std::max(11.0, pens * marks_.pen())); }

    void paintNumbers() const {
        const double size = fontSizeOf(4.8);
        const NumberSize room{size * Canvas::digitHeight / place_.scale,
                              size * Canvas::digitWidth / place_.scale,
                              marks_.spotRadius() / place_.scale};
        const std::vector<Point> places = placeNumbers(withArms(), room);
        for (Spot spot = 0; spot < visibleSpots(); ++spot) {
            canvas_.write(place_(places[spot]), size, std::to_string(spot + 1), inkFor(spot));
        }
    }

    /// Numbers must keep clear of the free arms too, which a drawing does not hold.
    Drawing withArms() const {
        Drawing drawing = scene_.drawing;
        if (hasCrosses()) {
            for (const Port& port : portsOf(scene_.board, scene_.drawing)) {
                drawing.edges.push_back({drawing.spots[port.spot], port.tip});
            }
        }
        return drawing;
    }

    void paintHandles() const {
        const Overlay& overlay = scene_.overlay;
        const Colour mover = style_.colourOf(scene_.board.toMove());
        if (overlay.chosen) {
            marks_.ring(place_(*overlay.chosen), hasCrosses() ? 3.5 : 6, mover);
        }
        if (overlay.newSpot) {
            if (!style_.plain) {
                marks_.disc(place_(*overlay.newSpot), 6, mover.faded(0.25));
            }
            marks_.disc(place_(*overlay.newSpot), 2.3, style_.ink);
        }
        if (overlay.looseEnd) {
            marks_.disc(place_(*overlay.looseEnd), 5, mover.faded(0.25));
            marks_.ring(place_(*overlay.looseEnd), 5, mover, Dashes::Dots);
        }
        if (overlay.keyboardCursor) {
            marks_.ring(place_(*overlay.keyboardCursor), hasCrosses() ? 5 : 8, style_.ink,
                        Dashes::Dots);
        }
    }

    Canvas& canvas_;
    const Scene& scene_;
    const Style& style_;
    Placement place_;
    Marks marks_;
};

} // namespace

void paintScene(Canvas& canvas, const Scene& scene, const Style& style,
                const Placement& placement) {
    ScenePainter(canvas, scene, style, placement).paint();
}

} // namespace napkin::sprouts
