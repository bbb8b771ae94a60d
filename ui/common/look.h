#pragma once

#include <QColor>
#include <QFont>
#include <QFrame>
#include <QPalette>

class QLabel;
class QVBoxLayout;

namespace napkin::ui {

/// Pixels around a tab's contents and between its cards.
inline constexpr int gutter = 12;

bool isDark(const QPalette& palette);
/// Colours that colour-blind eyes tell apart and that stand out from the palette's base.
QColor seriesColour(int index, const QPalette& palette);
QColor errorColour(const QPalette& palette);
/// The text colour at `strength` 1, fading to the base colour at 0.
QColor inkColour(const QPalette& palette, double strength);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// A wrapping label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

/// A rounded sheet of paper that groups widgets under an optional heading.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& heading = {}, QWidget* parent = nullptr);

    QVBoxLayout* body() const { return body_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
};

} // namespace napkin::ui
