#pragma once

#include "ui/common/chart.h"

#include <QPainter>
#include <QPalette>

namespace napkin::ui {

class PlotCanvas;

QColor noteColour(int colour, const QPalette& palette);
QColor shadeColour(double shade, const QPalette& palette);
QPen seriesPen(const Series& series, const QPalette& palette);

/// Paints what a chart says on top of its series. Lives for one painting.
class PlotNotes {
public:
    PlotNotes(const PlotCanvas& canvas, QPainter& painter);

    void paintTitle();
    void paintLegend(int cornerWidth);
    void paintTiles();
    void paintMarker();
    void paintDots();
    void paintReadOut();
    void paintFocus();

private:
    void paintShadeKey(QPointF& pen);
    void paintLegendText(const QString& text, QPointF& pen);
    /// Beside the pixel and clear of earlier labels, or not at all.
    void paintLabel(const QString& text, QPointF pixel, const QColor& colour);

    const PlotCanvas& canvas_;
    const Chart& chart_;
    QPainter& painter_;
    QPalette palette_;
    QFontMetricsF metrics_;
    QRectF area_;
    QList<QRectF> taken_;
};

} // namespace napkin::ui
