#include "ui/dice/dice_tab.h"

#include "ui/common/background_job.h"
#include "ui/common/plot.h"
#include "ui/dice/answer_card.h"
#include "ui/dice/answer_list.h"
#include "ui/dice/dice_wording.h"
#include "ui/dice/fading_panel.h"
#include "ui/dice/named_rolls_card.h"
#include "ui/dice/odds_card.h"
#include "ui/dice/question_bar.h"
#include "ui/dice/sheet_dialog.h"
#include "ui/dice/throw_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QProgressBar>
#include <QSettings>

namespace napkin::ui {
namespace {

constexpr int throwsRemembered = 20;
constexpr int busyHeight = gutter / 3;

} // namespace

DiceTab::DiceTab(QWidget* parent)
    : Tab(parent), job_(new BackgroundJob(this)), question_(new QuestionBar),
      busy_(new QProgressBar), results_(new FadingPanel), answer_(new AnswerCard),
      answers_(new AnswerList), odds_(new OddsCard), namedRolls_(new NamedRollsCard),
      history_(new QListWidget) {
    layOut();
    createActions();
    connectParts();
    setResultsCurrent(false);
    setFocusProxy(question_);
    ask();
    // Once the window is up, the first key or paste replaces the roll.
    QTimer::singleShot(0, this, [this] {
        if (isVisible()) {
            question_->selectRoll();
        }
    });
}

void DiceTab::layOut() {
    busy_->setRange(0, 0);
    busy_->setFixedHeight(busyHeight);
    QSizePolicy keepsItsPlace = busy_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    busy_->setSizePolicy(keepsItsPlace);
    busy_->setAccessibleName(tr("Searching"));
    busy_->hide();
    auto* details = new QHBoxLayout;
    details->addWidget(answers_, 3);
    details->addWidget(odds_, 4);
    auto* cards = new QVBoxLayout(results_);
    cards->setContentsMargins({});
    cards->setSpacing(gutter);
    cards->addWidget(answer_, 1);
    cards->addLayout(details, 1);

    auto* middle = new QVBoxLayout;
    middle->setSpacing(busyHeight);
    middle->addWidget(question_);
    middle->addWidget(busy_);
    middle->addWidget(results_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gutter, gutter, gutter, gutter);
    row->setSpacing(gutter);
    row->addLayout(middle, 1);
    row->addWidget(makeSidebar());
}

QWidget* DiceTab::makeSidebar() {
    history_->setObjectName("history");
    history_->setAccessibleName(tr("Last throws"));
    history_->setFrameShape(QFrame::NoFrame);
    history_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    history_->setFixedHeight(5 * (fontMetrics().height() + 2));
    auto* historyCard = new Card(tr("Last throws"));
    historyCard->body()->addWidget(history_);
    auto* side = new QWidget;
    side->setFixedWidth(35 * fontMetrics().averageCharWidth());
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins({});
    sideColumn->setSpacing(gutter);
    sideColumn->addWidget(namedRolls_, 1);
    sideColumn->addWidget(historyCard);
    return side;
}

void DiceTab::connectParts() {
    connect(question_, &QuestionBar::changed, this, &DiceTab::ask);
    connect(question_, &QuestionBar::entered, this, [this] {
        facesAreNext_ = !results_->isEnabled();
        answer_->throwBar()->setFocus();
    });
    connect(namedRolls_, &NamedRollsCard::chosen, question_, &QuestionBar::setRoll);
    connect(answers_, &AnswerList::pickChanged, this, &DiceTab::showPick);
    connect(answers_, &AnswerList::copyWanted, this, &DiceTab::copyAnswer);
    connect(answer_, &AnswerCard::budgetWanted, question_, &QuestionBar::setBudget);
    connect(answer_, &AnswerCard::mixingWanted, question_, &QuestionBar::mixAllSizes);
    connect(answer_, &AnswerCard::nearestWanted, this, &DiceTab::showNearest);
    connect(answer_, &AnswerCard::tableWanted, this, [this] { odds_->setView(OddsCard::OneRoll); });
    connect(answer_->throwBar(), &ThrowBar::thrown, this, &DiceTab::addToHistory);
    connect(job_, &BackgroundJob::failed, this, [this](const Error& error) {
        question_->showError(error);
        setResultsCurrent(false);
    });
    connect(job_, &BackgroundJob::slowChanged, this, [this](bool slow) {
        busy_->setVisible(slow);
        if (slow) {
            setResultsCurrent(false);
        }
    });
}

void DiceTab::createActions() {
    const auto action = [this](const QString& text, const char* keys, auto* receiver, auto slot) {
        return addAction(text, QKeySequence(keys), receiver, slot);
    };
    resultActions_ = {
        action(tr("&Throw for me"), "Ctrl+T", answer_->throwBar(), &ThrowBar::throwForUser),
        action(tr("&Copy answer for chat"), "Ctrl+Shift+A", this, &DiceTab::copyAnswer),
        action(tr("&Name this roll…"), "Ctrl+D", namedRolls_, &NamedRollsCard::askForName)};
    menus_ = odds_->plot()->menus();
    menus_.file.prepend(addAction(tr("&Print or save a sheet…"), QKeySequence::Print, this,
                                  &DiceTab::openSheetDialog));
    menus_.edit =
        QList{action(tr("Type a new &roll"), "Ctrl+L", question_, &QuestionBar::selectRoll),
              action(tr("Critical &hit"), "Ctrl+K", question_, &QuestionBar::toggleCritical)} +
        resultActions_ + menus_.edit;
}

void DiceTab::ask() {
    facesAreNext_ = false;
    const DiceQuestion question = question_->question();
    namedRolls_->setCurrentRoll(QString::fromStdString(question.text));
    job_->start([question](const Work& work) { return readQuestion(question, work); },
                [this](const Reading& reading) {
                    question_->showReading(reading);
                    if (question_->question().critical) {
                        namedRolls_->setCurrentRoll(DiceWording::formula(reading.roll));
                    }
                    job_->start([roll = reading.roll, allowance = question_->question().allowance](
                                    const Work& work) { return analyse(roll, allowance, work); },
                                [this](Analysis analysis) { showAnalysis(std::move(analysis)); });
                });
}

void DiceTab::showAnalysis(Analysis analysis) {
    analysis_ = std::move(analysis);
    rollName_ = namedRolls_->chosenName();
    answers_->setAnswers(analysis_.original, analysis_.answers);
    setResultsCurrent(true);
    showPick();
    if (std::exchange(facesAreNext_, false)) {
        answer_->throwBar()->setFocus();
    }
}

void DiceTab::showNearest() {
    std::vector<std::vector<dice::Answer>> answers;
    answers.reserve(analysis_.waysOut.nearest.size());
    for (const dice::Answer& answer : analysis_.waysOut.nearest) {
        answers.push_back({answer});
    }
    answers_->setAnswers(analysis_.original, std::move(answers));
    showPick();
}

void DiceTab::showPick() {
    const std::vector<dice::Answer> picked = answers_->picked();
    answers_->setVisible(!picked.empty());
    if (picked.empty()) {
        answer_->showWaysOut(analysis_.original, analysis_.waysOut);
        odds_->compare(analysis_.original.whole(), std::nullopt);
    } else {
        const dice::Roll roll = replaced(analysis_.original, picked);
        answer_->showAnswer(roll, analysis_.answers.empty());
        odds_->compare(analysis_.original.whole(), roll.whole());
    }
}

void DiceTab::setResultsCurrent(bool current) {
    results_->setEnabled(current);
    for (QAction* action : std::as_const(resultActions_)) {
        action->setEnabled(current);
    }
}

void DiceTab::copyAnswer() const {
    QGuiApplication::clipboard()->setText(
        DiceWording::forChat(replaced(analysis_.original, answers_->picked())));
}

void DiceTab::addToHistory(dice::Total total) {
    auto* item = new QListWidgetItem(
        tr("%1 (half %2) · %3")
            .arg(DiceWording::number(total), DiceWording::number(dice::divideDown(total, 2)),
                 rollName_.isEmpty() ? DiceWording::formula(analysis_.original) : rollName_));
    item->setToolTip("<qt>" + item->text().toHtmlEscaped());
    history_->insertItem(0, item);
    delete history_->takeItem(throwsRemembered);
    history_->scrollToTop();
}

void DiceTab::openSheetDialog() {
    auto* dialog = new SheetDialog(namedRolls_->rolls(), question_->question().allowance, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QString DiceTab::title() const {
    return tr("Dice");
}

void DiceTab::saveInputs(QSettings& settings) const {
    question_->save(settings);
    settings.setValue("view", odds_->view());
}

void DiceTab::restoreInputs(const QSettings& settings) {
    question_->restore(settings);
    if (const int view = settings.value("view").toInt();
        view >= OddsCard::Totals && view <= OddsCard::OneRoll) {
        odds_->setView(static_cast<OddsCard::View>(view));
    }
}

QString DiceTab::help() const {
    return tr(
        R"(<p>Type or paste a roll and say how many dice you are willing to throw. Napkin finds a handful with
exactly the same average and spread.</p>
<p>For 10d6 with four dice, throw two red and two white, double the red ones and add 14. Press Enter
and key in the faces to get the total and its half, or let Napkin throw.</p>
<h3>Choosing an answer</h3>
<p>The <b>gap</b> is the most by which the chance of reaching any total differs from the original's.
Smaller is better. An answer that <b>skips totals</b> might, for instance, never give an odd number.
<b>Mix dice</b> often finds a closer one. Any roll at all can be replaced by the <b>d100 table</b>.</p>
<h3>What you can write</h3>
<table cellpadding="3">
<tr><td>10d6 + 2d8 − 4, (2d6+3)*2, 8d6/2</td><td>sums; division rounds down</td></tr>
<tr><td>91 (26d6) fire damage</td><td>a stat block’s damage, or its whole attack</td></tr>
<tr><td>4d6kh3, 2d20kl1, 4d6dl1</td><td>keep or drop the highest or lowest</td></tr>
<tr><td>2d6ro&lt;=2, 8d6rr1</td><td>reroll once, or as often as needed</td></tr>
<tr><td>3d6!, 12d6&gt;=5</td><td>explode; count successes</td></tr>
<tr><td>d%, 4dF</td><td>percentile and Fudge dice</td></tr>
</table>
<p><small>The starter rolls are from the System Reference Document 5.1 by Wizards of the Coast LLC,
under the Creative Commons Attribution 4.0 International License.</small></p>)");
}

} // namespace napkin::ui
