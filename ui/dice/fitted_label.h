#pragma once

#include <QLabel>

namespace napkin::ui {

/// Plain text in the largest type that fits, so that its length never moves the layout.
class FittedLabel : public QLabel {
    Q_OBJECT

public:
    explicit FittedLabel(QWidget* parent = nullptr);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {200, 3 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace napkin::ui
