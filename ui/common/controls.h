#pragma once

#include <QTabBar>

#include <functional>

class QAction;
class QSpinBox;
class QToolButton;

namespace napkin::ui {

/// Chooses one of a few views: a row of joined segments, with the chosen one raised.
class Switcher : public QTabBar {
    Q_OBJECT

public:
    /// `spokenName` tells a screen reader what is being chosen.
    Switcher(const QString& spokenName, const QStringList& choices, QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSegment(QPainter& painter, int index) const;
};

/// A button that follows an action, with the frame and the height of a push button.
QToolButton* actionButton(QAction* action);

/// A spin box in which a number that is too large becomes the largest, where Qt's own would drop
/// the last digit.
QSpinBox* numberBox();

/// For a number field that is no spin box: Up and Down call `step` with ±1, Page Up and Page Down
/// with ±10.
void stepWithArrowKeys(QWidget* field, std::function<void(int by)> step);

} // namespace napkin::ui
