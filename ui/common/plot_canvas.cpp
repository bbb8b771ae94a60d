#include "ui/common/plot_canvas.h"

#include "ui/common/look.h"
#include "ui/common/plot_notes.h"

#include <algorithm>
#include <cmath>

namespace napkin::ui {
namespace {

constexpr double leastWholeSpan = 4;

/// Lets a function paint on one of the plot's layers.
class PaintedLayer : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override {
        painter->setRenderHint(QPainter::Antialiasing);
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

/// Stroking thousands of tiny segments is slow and beads the line, so this joins those that are
/// straight to within a tenth of a pixel.
class ThinnedGraph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

protected:
    void drawLinePlot(QCPPainter* painter, const QList<QPointF>& pixels) const override {
        constexpr double tolerance = 0.1;
        QList<QPointF> kept = pixels.mid(0, 1);
        QCPRange slopes(-QCPRange::maxRange, QCPRange::maxRange);
        for (qsizetype i = 1; i < pixels.size(); ++i) {
            QPointF way = pixels[i] - kept.back();
            if (i > 1 && (way.x() <= 0 || !slopes.contains(way.y() / way.x()))) {
                kept << pixels[i - 1];
                way = pixels[i] - kept.back();
                slopes = {-QCPRange::maxRange, QCPRange::maxRange};
            }
            slopes.lower = std::max(slopes.lower, (way.y() - tolerance) / way.x());
            slopes.upper = std::min(slopes.upper, (way.y() + tolerance) / way.x());
        }
        QCPGraph::drawLinePlot(painter, kept + pixels.mid(pixels.size() - 1));
    }
};

class UnitTicker : public QCPAxisTicker {
public:
    UnitTicker(Axis axis, int ticks) : axis_(std::move(axis)) { setTickCount(ticks); }

protected:
    double getTickStep(const QCPRange& range) override {
        if (!axis_.names.isEmpty()) {
            return 1;
        }
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        const double step = pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
        return axis_.unit == Axis::Unit::Chance ? step : std::max(1.0, step);
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        if (!axis_.names.isEmpty()) {
            return axis_.names.value(qRound(tick) - 1);
        }
        // Ticks are multiples of a step, so a tick at 100% can miss by a rounding error.
        const bool certain = axis_.unit == Axis::Unit::Chance && std::abs(tick - 1) < 1e-12;
        const bool power = axis_.unit == Axis::Unit::LogChance && tick < -4;
        return power ? powerOfTenText(tick) : valueText(certain ? 1 : tick, axis_.unit);
    }

private:
    Axis axis_;
};

QCPRange fittedX(const Chart& chart) {
    if (chart.x.span) {
        return {chart.x.span->from, chart.x.span->to};
    }
    std::optional<QCPRange> range;
    for (const Series& series : chart.series) {
        if (!series.points.isEmpty()) {
            const QCPRange own(series.points.front().x() - 0.6, series.points.back().x() + 0.6);
            range = range.value_or(own).expanded(own);
        }
    }
    return range.value_or(QCPRange(0, 1));
}

/// Room for the values in view. An axis of chances keeps zero, and one of logarithms certainty.
QCPRange fittedY(const Chart& chart, QCPRange x) {
    QCPRange range(0, 0);
    for (const Series& series : chart.series) {
        for (const QPointF& point : series.points) {
            if (x.contains(point.x())) {
                range.expand(point.y());
            }
        }
    }
    if (chart.y.unit == Axis::Unit::LogChance) {
        const double depth = std::max(1.0, -range.lower);
        return {-1.03 * depth, 0.04 * depth};
    }
    return {range.lower, QCPRange::validRange(range) ? 1.06 * range.upper : 1};
}

} // namespace

PlotCanvas::PlotCanvas(QWidget* parent) : QCustomPlot(parent), barsGroup_(new QCPBarsGroup(this)) {
    setAutoAddPlottableToLegend(false);
    setPlottingHint(QCP::phFastPolylines);
    barsGroup_->setSpacing(0);
    new PaintedLayer(this, "legend", [this](QPainter& painter) { paintNotes(painter); });
    new PaintedLayer(this, "overlay", [this](QPainter& painter) { paintOverlay(painter); });
    rebuild();
}

void PlotCanvas::setChart(Chart chart) {
    const QCPRange x = fittedX(chart);
    zoomed_ = zoomed_ && x == wholeX_;
    chart_ = std::move(chart);
    wholeX_ = x;
    wholeY_ = chart_.y.span ? QCPRange(chart_.y.span->from, chart_.y.span->to) : fittedY(chart_, x);
    rebuild();
}

void PlotCanvas::copyForExport(const PlotCanvas& original) {
    titled_ = true;
    setPlottingHints(QCP::phNone);
    setChart(original.chart_);
    setView(original.xAxis->range(), original.yAxis->range());
}

void PlotCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        rebuild();
    }
    QCustomPlot::changeEvent(event);
}

void PlotCanvas::rebuild() {
    setBufferDevicePixelRatio(devicePixelRatioF());
    setBackground(palette().base());
    axisRect()->setMinimumMargins({0, fontMetrics().height() * (titled_ ? 4 : 2) + 2, 32, 0});
    styleAxis(*xAxis, chart_.x);
    styleAxis(*yAxis, chart_.y);

    clearPlottables();
    if (chart_.heatMap) {
        addHeatMap(*chart_.heatMap);
    }
    const auto bars = std::ranges::count(chart_.series, Series::Shape::Bars, &Series::shape);
    for (const Series& series : std::as_const(chart_.series)) {
        addSeries(series, 0.84 * chart_.barSpacing / std::max(1.0, static_cast<double>(bars)));
    }
    setView(zoomed_ ? xAxis->range() : wholeX_, zoomed_ ? yAxis->range() : wholeY_);
}

void PlotCanvas::styleAxis(QCPAxis& axis, const Axis& description) {
    const bool tiled = !chart_.tiles.isEmpty();
    const bool upright = axis.orientation() == Qt::Vertical;
    const QPen line = tiled ? QPen(Qt::NoPen) : QPen(inkColour(palette(), 0.35));
    axis.setTicker(
        QSharedPointer<UnitTicker>::create(description, upright || wholeX_.upper > 1e5 ? 5 : 7));
    axis.setRangeReversed(description.reversed);
    axis.setLabel(description.title);
    axis.setLabelFont(font());
    axis.setLabelColor(inkColour(palette(), 0.7));
    axis.setTickLabelFont(scaledFont(font(), 0.92));
    axis.setTickLabelColor(inkColour(palette(), 0.7));
    axis.setBasePen(upright ? QPen(Qt::NoPen) : line);
    axis.setTickPen(upright ? QPen(Qt::NoPen) : line);
    axis.setTickLength(0, 4);
    axis.setSubTicks(false);
    axis.setNumberFormat("g");
    axis.grid()->setVisible(upright && !tiled);
    axis.grid()->setPen(QPen(inkColour(palette(), 0.1)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void PlotCanvas::addSeries(const Series& series, double barWidth) {
    QList<double> x;
    QList<double> y;
    for (const QPointF& point : series.points) {
        x << point.x();
        y << point.y();
    }
    const QColor colour = noteColour(series.colour, palette());
    if (series.shape == Series::Shape::Bars) {
        auto* bars = new QCPBars(xAxis, yAxis);
        bars->setData(x, y, true);
        bars->setBarsGroup(barsGroup_);
        bars->setWidth(barWidth);
        bars->setPen(Qt::NoPen);
        bars->setBrush(colour);
        bars->setAntialiasedFill(true);
        return;
    }
    const bool steps = series.shape == Series::Shape::Steps;
    QCPGraph* graph = steps ? addGraph() : new ThinnedGraph(xAxis, yAxis);
    graph->setAdaptiveSampling(steps);
    graph->setData(x, y, true);
    graph->setPen(seriesPen(series, palette()));
    graph->setLineStyle(steps ? QCPGraph::lsStepRight : QCPGraph::lsLine);
}

void PlotCanvas::addHeatMap(const HeatMap& heatMap) {
    const int rows = static_cast<int>(heatMap.chances.size()) / heatMap.columns;
    const auto centres = [](Span span, int cells) {
        const double half = (span.to - span.from) / cells / 2;
        return QCPRange(span.from + half, span.to - half);
    };
    auto* map = new QCPColorMap(xAxis, yAxis);
    map->data()->setSize(heatMap.columns, rows);
    map->data()->setRange(centres(heatMap.x, heatMap.columns), centres(heatMap.y, rows));
    for (int cell = 0; cell < heatMap.chances.size(); ++cell) {
        map->data()->setCell(cell % heatMap.columns, cell / heatMap.columns, heatMap.chances[cell]);
    }
    QCPColorGradient shades;
    shades.setColorStops({{0, shadeColour(0, palette())}, {1, shadeColour(1, palette())}});
    map->setGradient(shades);
    map->setDataRange({0, 1});
    map->setInterpolate(false);
}

void PlotCanvas::setView(QCPRange x, QCPRange y) {
    zoomed_ = x.size() < wholeX_.size() * (1 - 1e-9);
    xAxis->setRange(x.bounded(wholeX_.lower, wholeX_.upper));
    if (zoomed_ && !zoomsBothAxes()) {
        yAxis->setRange(fittedY(chart_, xAxis->range()));
    } else {
        yAxis->setRange(zoomed_ ? y.bounded(wholeY_.lower, wholeY_.upper) : wholeY_);
    }
    replot(rpQueuedReplot);
}

void PlotCanvas::zoom(double factor, QPointF aroundPixel) {
    const auto scaled = [factor](QCPRange range, double centre) {
        const double least = std::max(leastWholeSpan, 1e-9 * std::abs(centre));
        return (range - centre) / std::min(factor, std::max(1.0, range.size() / least)) + centre;
    };
    const QPointF centre = placeOf(aroundPixel);
    setView(scaled(xAxis->range(), centre.x()), scaled(yAxis->range(), centre.y()));
}

void PlotCanvas::pan(QPointF pixels) {
    const auto shifted = [](const QCPAxis* axis, double shift) {
        return axis->range() + (axis->pixelToCoord(0) - axis->pixelToCoord(shift));
    };
    pointer_.reset();
    setView(shifted(xAxis, pixels.x()), shifted(yAxis, pixels.y()));
}

void PlotCanvas::bringIntoView(QPointF place) {
    const auto shifted = [](QCPRange range, double value) {
        return range + (value - std::clamp(value, range.lower, range.upper));
    };
    setView(shifted(xAxis->range(), place.x()), shifted(yAxis->range(), place.y()));
}

void PlotCanvas::resetZoom() {
    setView(wholeX_, wholeY_);
}

QPointF PlotCanvas::pixelOf(QPointF place) const {
    return {xAxis->coordToPixel(place.x()), yAxis->coordToPixel(place.y())};
}

QPointF PlotCanvas::placeOf(QPointF pixel) const {
    const auto along = [](const QCPAxis* axis, double at) {
        return std::clamp(axis->pixelToCoord(at), axis->range().lower, axis->range().upper);
    };
    return {along(xAxis, pixel.x()), along(yAxis, pixel.y())};
}

void PlotCanvas::pointAt(std::optional<QPointF> place) {
    if (std::exchange(pointer_, place) != place) {
        layer("overlay")->replot();
    }
}

QStringList PlotCanvas::readOut() const {
    return pointer_ ? readOutAt(chart_, *pointer_) : QStringList();
}

void PlotCanvas::showFocus(bool shown) {
    focusShown_ = shown;
    layer("overlay")->replot();
}

void PlotCanvas::paintNotes(QPainter& painter) const {
    PlotNotes notes(*this, painter);
    notes.paintTiles();
    notes.paintMarker();
    notes.paintDots();
    notes.paintLegend(cornerWidth_);
    if (titled_) {
        notes.paintTitle();
    }
}

void PlotCanvas::paintOverlay(QPainter& painter) const {
    PlotNotes notes(*this, painter);
    notes.paintReadOut();
    if (focusShown_) {
        notes.paintFocus();
    }
}

} // namespace napkin::ui
