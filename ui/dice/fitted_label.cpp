#include "ui/dice/fitted_label.h"

#include "ui/common/look.h"

#include <QPainter>

namespace napkin::ui {

FittedLabel::FittedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    constexpr int flags = int{Qt::AlignLeft | Qt::AlignVCenter} | Qt::TextWordWrap;
    QPainter painter(this);
    for (int tenths = 36; tenths >= 8; --tenths) {
        painter.setFont(scaledFont(font(), tenths / 10.0, QFont::DemiBold));
        if (rect().contains(painter.boundingRect(rect(), flags, text()))) {
            break;
        }
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), flags, text());
}

} // namespace napkin::ui
