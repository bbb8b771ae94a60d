#include "ui/dice/fitted_label.h"

#include "ui/common/look.h"

#include <QPainter>

namespace napkin::ui {
namespace {

// Sizes of type, in tenths of the usual. Text shrinks a little before it wraps.
constexpr int largestTenths = 36;
constexpr int wrappedTenths = 29;
constexpr int smallestTenths = 8;

} // namespace

FittedLabel::FittedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    int flags = 0;
    for (int tenths = largestTenths; tenths >= smallestTenths; --tenths) {
        flags =
            int{Qt::AlignLeft | Qt::AlignVCenter} | (tenths < wrappedTenths ? Qt::TextWordWrap : 0);
        painter.setFont(scaledFont(font(), tenths / 10.0, QFont::DemiBold));
        if (rect().contains(painter.boundingRect(rect(), flags, text()))) {
            break;
        }
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), flags, text());
}

} // namespace napkin::ui
