#include "ui/dice/answer_card.h"

#include "engine/dice/notation.h"
#include "ui/dice/dice_picture.h"
#include "ui/dice/fitted_label.h"
#include "ui/dice/throw_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace napkin::ui {

AnswerCard::AnswerCard(QWidget* parent)
    : Card({}, parent), headline_(new FittedLabel), middle_(new QStackedWidget),
      picture_(new DicePicture), moreDice_(new QPushButton), mix_(new QPushButton(tr("Mix dice"))),
      nearest_(new QPushButton(tr("Nearest roll (approximate)"))), throwBar_(new ThrowBar) {
    setAccessibleName(tr("What to throw"));
    headline_->setObjectName("answer");
    middle_->addWidget(picture_);
    middle_->addWidget(makeWaysOut());
    body()->addWidget(headline_, 1);
    body()->addWidget(middle_, 1);
    body()->addWidget(throwBar_);
    connect(throwBar_, &ThrowBar::facesChanged, picture_, &DicePicture::setFaces);
}

QWidget* AnswerCard::makeWaysOut() {
    auto* table = new QPushButton(tr("One d100 and a table"));
    moreDice_->setObjectName("moreDice");
    mix_->setObjectName("tryMixing");
    nearest_->setObjectName("nearest");
    table->setObjectName("tryTable");
    connect(moreDice_, &QPushButton::clicked, this, [this] { emit budgetWanted(leastBudget_); });
    connect(mix_, &QPushButton::clicked, this, &AnswerCard::mixingWanted);
    connect(nearest_, &QPushButton::clicked, this, &AnswerCard::nearestWanted);
    connect(table, &QPushButton::clicked, this, &AnswerCard::tableWanted);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(
        plainLabel(tr("So few of these dice cannot match this roll exactly. You could try:")));
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    column->addStretch();
    for (QPushButton* button : {moreDice_, mix_, nearest_, table}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    return page;
}

void AnswerCard::showAnswer(const dice::Roll& answer, bool approximate) {
    const QString text = DiceWording::instructions(answer);
    headline_->setText(approximate ? tr("%1 (approximate)").arg(text) : text);
    picture_->setRoll(answer);
    throwBar_->setRoll(answer);
    const bool wayOutHadFocus = middle_->isAncestorOf(QApplication::focusWidget());
    middle_->setCurrentWidget(picture_);
    if (wayOutHadFocus) {
        throwBar_->setFocus();
    }
}

void AnswerCard::showWaysOut(const dice::Roll& original, const dice::WaysOut& ways) {
    headline_->setText(QString::fromStdString(std::string(dice::noExactAnswer)));
    leastBudget_ = ways.leastBudget.value_or(1);
    moreDice_->setText(tr("Allow %1 dice", "two or more").arg(leastBudget_));
    moreDice_->setVisible(ways.leastBudget.has_value());
    mix_->setVisible(ways.mixingHelps);
    nearest_->setVisible(!ways.nearest.empty());
    throwBar_->setRoll(original);
    middle_->setCurrentIndex(1);
}

} // namespace napkin::ui
