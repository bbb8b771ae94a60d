#include "ui/common/plot_export.h"

#include "engine/common/error.h"
#include "ui/common/plot_canvas.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace napkin::ui {
namespace {

constexpr QSize paperSize(960, 560);
constexpr auto unknownFormat =
    ErrorKind("plot.unknown-format", "A chart can be saved as PNG, SVG, PDF or CSV, not as “%1”.");

void paintOnPaper(const PlotCanvas& canvas, QPaintDevice& device, bool vectors) {
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    PlotCanvas copy;
    copy.setPalette(paper);
    copy.setFont(canvas.font());
    copy.copyForExport(canvas);

    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, vectors);
    painter.setMode(QCPPainter::pmNonCosmetic);
    copy.toPainter(&painter, paperSize.width(), paperSize.height());
}

void writeSvg(const PlotCanvas& canvas, QIODevice& file) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(paperSize);
    svg.setViewBox(QRect({}, paperSize));
    svg.setResolution(canvas.logicalDpiY());
    // Qt 6.4 writes the title into the file unescaped.
    svg.setTitle(canvas.chart().title.toHtmlEscaped());
    paintOnPaper(canvas, svg, true);
}

void writePdf(const PlotCanvas& canvas, QIODevice& file) {
    QPdfWriter pdf(&file);
    pdf.setTitle(canvas.chart().title);
    pdf.setResolution(canvas.logicalDpiY());
    pdf.setPageSize(QPageSize(QSizeF(paperSize) / canvas.logicalDpiY(), QPageSize::Inch, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOnPaper(canvas, pdf, true);
}

} // namespace

QImage picture(const PlotCanvas& canvas) {
    constexpr int sharpness = 2;
    QImage image(paperSize * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paintOnPaper(canvas, image, false);
    return image;
}

QByteArray exported(const PlotCanvas& canvas, const QString& suffix) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (suffix == "png") {
        picture(canvas).save(&file, "PNG");
    } else if (suffix == "svg") {
        writeSvg(canvas, file);
    } else if (suffix == "pdf") {
        writePdf(canvas, file);
    } else if (suffix == "csv") {
        file.write(toCsv(canvas.chart()));
    } else {
        throw Error(unknownFormat, {suffix.toStdString()});
    }
    return file.data();
}

} // namespace napkin::ui
