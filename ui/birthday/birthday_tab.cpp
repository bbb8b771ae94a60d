#include "ui/birthday/birthday_tab.h"

#include "ui/birthday/answer_card.h"
#include "ui/birthday/chart_card.h"
#include "ui/birthday/question_card.h"
#include "ui/birthday/side_cards.h"
#include "ui/common/plot.h"

#include <QHBoxLayout>
#include <QScrollArea>
#include <QSettings>

namespace napkin::ui {
namespace {

constexpr int birthdayInputsVersion = 1;

/// Scrolls only when long messages meet a low window.
QScrollArea* sideColumnOf(std::initializer_list<QWidget*> cards) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(gutter);
    for (QWidget* card : cards) {
        layout->addWidget(card);
    }
    layout->addStretch(1);
    auto* area = new QScrollArea;
    area->setWidget(column);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFixedWidth(20 * area->fontMetrics().height());
    return area;
}

} // namespace

BirthdayTab::BirthdayTab(QWidget* parent)
    : Tab(parent), question_(new BirthdayQuestionCard), leastPeople_(new LeastPeopleCard),
      answer_(new BirthdayAnswerCard), charts_(new BirthdayChartCard) {
    auto* givenDay = new GivenDayCard;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gutter, gutter, gutter, gutter);
    layout->setSpacing(gutter);
    layout->addWidget(sideColumnOf({question_, leastPeople_, givenDay}));
    auto* mainColumn = new QVBoxLayout;
    layout->addLayout(mainColumn, 1);
    mainColumn->addWidget(answer_);
    mainColumn->addWidget(charts_, 1);
    setFocusProxy(question_);

    const auto askEveryCard = [this, givenDay](Scales scales) {
        answer_->ask(question_->question());
        charts_->ask(question_->question(), scales);
        givenDay->ask(question_->question());
        leastPeople_->ask(question_->question());
    };
    connect(question_, &BirthdayQuestionCard::changed, this, askEveryCard);
    connect(charts_, &BirthdayChartCard::chosen, question_, &BirthdayQuestionCard::choose);
    connect(leastPeople_, &LeastPeopleCard::chosen, question_,
            [this](const birthday::Question& found) { question_->choose(found, Scales::Refit); });
    askEveryCard(Scales::Refit);
}

QString BirthdayTab::title() const {
    return tr("Birthdays");
}

TabMenus BirthdayTab::menus() const {
    TabMenus menus = charts_->plot()->menus();
    menus.edit = answer_->copyActions() + menus.edit;
    return menus;
}

QString BirthdayTab::help() const {
    return tr("<p>In a room of just 23 people, it is more likely than not that two share a "
              "birthday. This tab gives the true chance for any such question, with every day "
              "equally likely.</p>"
              "<h3>Asking</h3>"
              "<p>Type or slide the number of <b>people</b> and how many are <b>sharing a day</b>. "
              "For <b>days</b>, pick a preset or type a number such as 1000, 1e6 or 2^64. "
              "1.27e-510 is a chance with its first digit 510 places after the point.</p>"
              "<p><b>How many would it take?</b> finds the least people for a chance such as 50%, "
              "1/3 or 1e-6. <b>On one given day</b> is a different question: two of 23 people "
              "often share some birthday, but they seldom both celebrate today.</p>"
              "<h3>Charts</h3>"
              "<p>Point at a chart to read its values. The wheel zooms, a drag moves a zoomed "
              "chart, and a double click resets it. The arrow keys move the marker, ten times as "
              "far with Shift. <b>Zoom and export</b> saves the picture or its data. The sample "
              "room is only an example; no figure comes from it.</p>"
              "<h3>Limits</h3>"
              "<p>Up to 2^256 days and 10,000,000 people, or any number of people for two who "
              "share. The exact fraction is counted while sharing × people² × log₂(days) is at "
              "most 5e11: in a year, that admits 100 of 20,000 people.</p>");
}

void BirthdayTab::saveInputs(QSettings& settings) const {
    settings.setValue("version", birthdayInputsVersion);
    question_->saveInputs(settings);
    leastPeople_->saveInputs(settings);
    charts_->saveInputs(settings);
}

void BirthdayTab::restoreInputs(const QSettings& settings) {
    if (settings.value("version").toInt() == birthdayInputsVersion) {
        question_->restoreInputs(settings);
        leastPeople_->restoreInputs(settings);
        charts_->restoreInputs(settings);
    }
}

} // namespace napkin::ui
