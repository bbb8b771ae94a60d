#include "ui/dice/odds_card.h"

#include "ui/common/background_job.h"
#include "ui/common/error_label.h"
#include "ui/common/plot.h"
#include "ui/dice/dice_wording.h"
#include "ui/dice/odds_chart.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QStackedWidget>
#include <QToolButton>

#include <cmath>

namespace napkin::ui {
namespace {

/// Keeps a chance that is too small to compute, or to tell from certainty, off 0 and 1.
double chanceOfAtLeast(const Outcomes& outcomes, dice::Total total) {
    constexpr double tiny = 1e-15;
    const auto [least, greatest] = dice::rangeOf(outcomes.sum);
    if (least && total <= *least) {
        return 1;
    }
    return greatest && total > *greatest
               ? 0
               : std::clamp(outcomes.chances.atLeast(total), tiny, 1 - tiny);
}

} // namespace

OddsCard::OddsCard(QWidget* parent)
    : Card({}, parent), job_(new BackgroundJob(this)), views_(new QButtonGroup(this)),
      pages_(new QStackedWidget), plot_(new Plot), table_(new QListWidget),
      threshold_(new QDoubleSpinBox), chances_(plainLabel()) {
    setAccessibleName(tr("Chances"));
    table_->setObjectName("oneRollTable");
    table_->setAccessibleName(tr("Throw a d100 and read off the total"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setWrapping(true);
    table_->setResizeMode(QListView::Adjust);
    threshold_->setObjectName("threshold");
    threshold_->setAccessibleName(tr("Threshold"));
    threshold_->setDecimals(0);
    threshold_->setRange(-static_cast<double>(dice::limits::number), dice::limits::number);
    threshold_->setFixedWidth(fontMetrics().horizontalAdvance("000000") + 24);
    chances_->setObjectName("chances");

    auto* tablePage = new QWidget;
    auto* tableColumn = new QVBoxLayout(tablePage);
    tableColumn->setContentsMargins({});
    tableColumn->addWidget(new QLabel(table_->accessibleName()));
    tableColumn->addWidget(table_);
    pages_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    pages_->setMinimumSize(plot_->minimumSizeHint());
    pages_->addWidget(plot_);
    pages_->addWidget(tablePage);
    body()->addLayout(makeViewButtons());
    body()->addWidget(pages_, 1);

    auto* label = new QLabel(tr("Cha&nce of"));
    label->setBuddy(threshold_);
    auto* question = new QHBoxLayout;
    question->setSpacing(4);
    body()->addLayout(question);
    question->addWidget(label);
    question->addWidget(threshold_);
    question->addWidget(chances_, 1);

    connect(job_, &BackgroundJob::slowChanged, this, [this](bool slow) {
        if (slow) {
            showNoOdds(tr("or more: …"));
        }
    });
    connect(job_, &BackgroundJob::failed, this,
            [this](const Error& error) { showNoOdds(translated(error)); });
    connect(views_, &QButtonGroup::idToggled, this, &OddsCard::refresh);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this, [this] {
        thresholdIsUsers_ = true;
        refresh();
    });
    connect(plot_, &Plot::picked, this,
            [this](QPointF place) { threshold_->setValue(std::round(place.x())); });
}

QLayout* OddsCard::makeViewButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& [view, name] : {std::pair(Totals, tr("Exact totals")),
                                     {AtLeast, tr("At least")},
                                     {OneRoll, tr("d100 table")}}) {
        auto* button = new QToolButton;
        button->setObjectName(QString("view%1").arg(view));
        button->setText(name);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setChecked(view == Totals);
        views_->addButton(button, view);
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void OddsCard::compare(const dice::Sum& original, const std::optional<dice::Sum>& replacement) {
    job_->start(
        [=](const Work& work) {
            Odds odds{{original, dice::distributionOf(original, work)}};
            if (replacement && replacement != original) {
                odds.replacement = {*replacement, dice::distributionOf(*replacement, work)};
            }
            return odds;
        },
        [this](Odds odds) { setOdds(std::move(odds)); });
}

OddsCard::View OddsCard::view() const {
    return static_cast<View>(views_->checkedId());
}

void OddsCard::setView(View view) {
    views_->button(view)->setChecked(true);
}

void OddsCard::setOdds(Odds odds) {
    const bool newRoll = !odds_ || odds_->original.sum != odds.original.sum;
    odds_ = std::move(odds);
    const Span likely = OddsChart(*odds_).likely();
    if (newRoll && (!thresholdIsUsers_ || threshold_->value() < likely.from ||
                    threshold_->value() > likely.to)) {
        const QSignalBlocker quiet(threshold_);
        threshold_->setValue(std::round(std::lerp(likely.from, likely.to, 0.6)));
    }
    fillTable();
    refresh();
}

void OddsCard::showNoOdds(const QString& instead) {
    odds_.reset();
    plot_->setChart({});
    table_->clear();
    chances_->setText(instead);
}

void OddsCard::fillTable() {
    constexpr QChar figureSpace(0x2007);
    table_->clear();
    const auto twoDigits = [](int face) { return QString("%1").arg(face, 2, 10, QChar('0')); };
    for (const auto& [from, to, total] : dice::oneRollTable(odds_->original.chances)) {
        const QString faces = from == to ? twoDigits(from) : twoDigits(from) + "–" + twoDigits(to);
        table_->addItem(faces.rightJustified(5, figureSpace) + " → " + DiceWording::number(total));
    }
    table_->setGridSize({table_->sizeHintForColumn(0) + 2 * gutter, table_->sizeHintForRow(0)});
}

void OddsCard::refresh() {
    pages_->setCurrentIndex(view() == OneRoll ? 1 : 0);
    if (!odds_) {
        return;
    }
    const OddsChart charts(*odds_);
    Chart chart = view() == AtLeast ? charts.ofAtLeast() : charts.ofTotals();
    chart.marker = Marker{threshold_->value()};
    plot_->setChart(std::move(chart));

    const auto chance = [this](const Outcomes& outcomes) {
        return DiceWording::percent(chanceOfAtLeast(outcomes, std::llround(threshold_->value())));
    };
    chances_->setText(odds_->replacement
                          ? tr("or more: original %1, replacement %2")
                                .arg(chance(odds_->original), chance(*odds_->replacement))
                          : tr("or more: %1").arg(chance(odds_->original)));
}

} // namespace napkin::ui
