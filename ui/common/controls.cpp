#include "ui/common/controls.h"

#include "ui/common/look.h"
#include "ui/common/text_size.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QSpinBox>
#include <QStyleOption>
#include <QToolButton>

#include <utility>

namespace napkin::ui {
namespace {

constexpr int segmentRadius = 5;

int pushButtonHeight(const QWidget& widget) {
    QStyleOptionButton option;
    option.initFrom(&widget);
    const QSize text = widget.fontMetrics().size(0, "X");
    return widget.style()->sizeFromContents(QStyle::CT_PushButton, &option, text).height();
}

class NumberBox : public QSpinBox {
protected:
    QValidator::State validate(QString& text, int& cursor) const override {
        if (locale().toLongLong(QString(text).remove(suffix())) > maximum()) {
            text = textFromValue(maximum());
            cursor = static_cast<int>(text.size());
            text += suffix();
        }
        return QSpinBox::validate(text, cursor);
    }
};

class ActionButton : public QToolButton {
public:
    QSize sizeHint() const override {
        const int padding = fontMetrics().averageCharWidth();
        return {QToolButton::sizeHint().width() + padding, pushButtonHeight(*this)};
    }
};

class ArrowStepper : public QObject {
public:
    ArrowStepper(QWidget* field, std::function<void(int)> step)
        : QObject(field), step_(std::move(step)) {
        field->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        const bool isPress = event->type() == QEvent::KeyPress;
        if (!isPress && event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const int by = stepOf(*static_cast<QKeyEvent*>(event));
        if (by == 0) {
            return false;
        }
        event->accept(); // which turns a shortcut into a key press
        if (isPress) {
            step_(by);
        }
        return true;
    }

private:
    static int stepOf(const QKeyEvent& key) {
        if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
            return 0;
        }
        switch (key.key()) {
        case Qt::Key_Up:
            return 1;
        case Qt::Key_Down:
            return -1;
        case Qt::Key_PageUp:
            return 10;
        case Qt::Key_PageDown:
            return -10;
        default:
            return 0;
        }
    }

    std::function<void(int)> step_;
};

} // namespace

Switcher::Switcher(const QString& spokenName, const QStringList& choices, QWidget* parent)
    : QTabBar(parent) {
    setAccessibleName(spokenName);
    setAttribute(Qt::WA_Hover);
    setExpanding(false);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideNone);
    for (const QString& choice : choices) {
        addTab(choice);
    }
}

QSize Switcher::tabSizeHint(int index) const {
    return minimumTabSizeHint(index) + QSize(fontMetrics().height() / 2, 0);
}

QSize Switcher::minimumTabSizeHint(int index) const {
    const QSize text = fontMetrics().size(Qt::TextShowMnemonic, tabText(index));
    return {text.width() + fontMetrics().height(), pushButtonHeight(*this) + 2};
}

void Switcher::paintEvent(QPaintEvent* /*event*/) {
    QRect track;
    for (int index = 0; index < count(); ++index) {
        track |= tabRect(index);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(inkColour(palette(), 0.25));
    painter.setBrush(inkColour(palette(), 0.08));
    painter.drawRoundedRect(QRectF(track).adjusted(0.5, 0.5, -0.5, -0.5), segmentRadius,
                            segmentRadius);
    for (int index = 0; index < count(); ++index) {
        if (isTabVisible(index)) {
            paintSegment(painter, index);
        }
    }
}

void Switcher::paintSegment(QPainter& painter, int index) const {
    QStyleOptionTab option;
    initStyleOption(&option, index);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool chosen = index == currentIndex();
    const QRectF outline = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    if (chosen) {
        const QColor edge = hasFocus() ? seriesColour(0, palette()) : inkColour(palette(), 0.5);
        painter.setPen(edge);
        painter.setBrush(inkColour(palette(), isDark(palette()) ? 0.25 : 0));
        painter.drawRoundedRect(outline, segmentRadius, segmentRadius);
    } else if (enabled && option.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkColour(palette(), 0.15));
        painter.drawRoundedRect(outline.adjusted(1, 1, -1, -1), segmentRadius, segmentRadius);
    }
    const double strength = chosen ? 1 : 0.8;
    painter.setPen(enabled ? inkColour(palette(), strength)
                           : palette().color(QPalette::Disabled, QPalette::Text));
    painter.drawText(option.rect, static_cast<int>(Qt::AlignCenter) | Qt::TextShowMnemonic,
                     tabText(index));
}

QToolButton* actionButton(QAction* action) {
    auto* button = new ActionButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    followTextSize(button,
                   [button] { button->setIconSize(QSize(1, 1) * button->fontMetrics().height()); });
    return button;
}

QSpinBox* numberBox() {
    return new NumberBox;
}

void stepWithArrowKeys(QWidget* field, std::function<void(int by)> step) {
    new ArrowStepper(field, std::move(step));
}

} // namespace napkin::ui
