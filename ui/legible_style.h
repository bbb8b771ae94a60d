#pragma once

#include <QProxyStyle>

namespace napkin::ui {

/// The system's style, mended for dark palettes: in Qt 6.4 they get black placeholder text, and
/// fields and check boxes whose outlines vanish on a card.
class LegibleStyle : public QProxyStyle {
    Q_OBJECT

public:
    using QProxyStyle::polish;
    void polish(QPalette& palette) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
};

} // namespace napkin::ui
