#include "ui/legible_style.h"

#include "ui/common/look.h"

#include <QPainter>
#include <QStyleOption>

namespace napkin::ui {
namespace {

void outlineIfDark(const QStyleOption& option, QPainter& painter) {
    if (isDark(option.palette) && !option.state.testFlag(QStyle::State_HasFocus)) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(inkColour(option.palette, 0.35));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter.restore();
    }
}

} // namespace

void LegibleStyle::polish(QPalette& palette) {
    QProxyStyle::polish(palette);
    palette.setColor(QPalette::PlaceholderText, inkColour(palette, 0.58));
}

void LegibleStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                 QPainter* painter, const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_FrameLineEdit || element == PE_IndicatorCheckBox) {
        outlineIfDark(*option, *painter);
    }
}

void LegibleStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                      QPainter* painter, const QWidget* widget) const {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox || control == CC_ComboBox) {
        outlineIfDark(*option, *painter);
    }
}

} // namespace napkin::ui
