#pragma once

#include "ui/common/chart.h"

#include <qcustomplot.h>

namespace napkin::ui {

/// The picture behind a Plot: a Chart, the part of it in view, and the place pointed at.
class PlotCanvas : public QCustomPlot {
public:
    explicit PlotCanvas(QWidget* parent = nullptr);

    void setChart(Chart chart);
    const Chart& chart() const { return chart_; }
    /// Takes over another canvas's chart and zoom, and adds the title.
    void copyForExport(const PlotCanvas& original);
    /// Keeps the legend clear of the top right corner.
    void reserveCorner(int width) { cornerWidth_ = width; }

    void zoom(double factor, QPointF aroundPixel);
    void pan(QPointF pixels);
    void bringIntoView(QPointF place);
    void resetZoom();
    bool isZoomed() const { return zoomed_; }

    QPointF pixelOf(QPointF place) const;
    /// The nearest place in view.
    QPointF placeOf(QPointF pixel) const;

    void pointAt(std::optional<QPointF> place);
    std::optional<QPointF> pointer() const { return pointer_; }
    QStringList readOut() const;
    void showFocus(bool shown);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void styleAxis(QCPAxis& axis, const Axis& description);
    void addSeries(const Series& series, double barWidth);
    void addHeatMap(const HeatMap& heatMap);
    bool zoomsBothAxes() const { return chart_.y.unit == Axis::Unit::Whole; }
    void setView(QCPRange x, QCPRange y);
    void paintNotes(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    Chart chart_;
    QCPRange wholeX_;
    QCPRange wholeY_;
    QCPBarsGroup* barsGroup_;
    std::optional<QPointF> pointer_;
    int cornerWidth_ = 0;
    bool zoomed_ = false;
    bool titled_ = false;
    bool focusShown_ = false;
};

} // namespace napkin::ui
