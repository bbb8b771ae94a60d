#pragma once

#include "engine/dice/simplify.h"
#include "ui/common/look.h"

class QPushButton;
class QStackedWidget;

namespace napkin::ui {

class DicePicture;
class FittedLabel;
class ThrowBar;

/// What to throw, in large type and in a picture; or, with no exact answer, the ways out.
class AnswerCard : public Card {
    Q_OBJECT

public:
    explicit AnswerCard(QWidget* parent = nullptr);

    void showAnswer(const dice::Roll& answer, bool approximate);
    /// Napkin can still throw the original, however many dice it has.
    void showWaysOut(const dice::Roll& original, const dice::WaysOut& ways);

    ThrowBar* throwBar() const { return throwBar_; }

signals:
    void budgetWanted(int budget);
    void mixingWanted();
    void nearestWanted();
    void tableWanted();

private:
    QWidget* makeWaysOut();

    FittedLabel* headline_;
    QStackedWidget* middle_;
    DicePicture* picture_;
    QPushButton* moreDice_;
    QPushButton* mix_;
    QPushButton* nearest_;
    ThrowBar* throwBar_;
    int leastBudget_ = 1;
};

} // namespace napkin::ui
