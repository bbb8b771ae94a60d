#pragma once

#include <QImage>

namespace napkin::ui {

class PlotCanvas;

/// The part in view, titled and on white paper whatever the palette.
QImage picture(const PlotCanvas& canvas);
/// The contents of a file that ends in png, svg, pdf or csv. Throws an Error for another suffix.
QByteArray exported(const PlotCanvas& canvas, const QString& suffix);

} // namespace napkin::ui
