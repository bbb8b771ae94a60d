#include "ui/birthday/chart_card.h"

#include "ui/common/error_label.h"
#include "ui/common/plot.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QStackedLayout>
#include <QTabBar>

#include <cmath>

namespace napkin::ui {

BirthdayChartCard::BirthdayChartCard(QWidget* parent)
    : Card({}, parent), kinds_(new QTabBar), logarithmic_(new QCheckBox(tr("&Logarithmic"))),
      anotherRoom_(new QPushButton(tr("&Another room"))), plot_(new Plot), caption_(plainLabel()),
      notice_(plainLabel()), progress_(new QProgressBar), plotOrNotice_(new QStackedLayout),
      roomSeed_(QRandomGenerator::global()->generate64()) {
    setAccessibleName(tr("Charts"));
    layOut();
    connect(kinds_, &QTabBar::currentChanged, this, [this] { refresh(Scales::Refit); });
    connect(logarithmic_, &QCheckBox::toggled, this, [this] { refresh(Scales::Hold); });
    connect(anotherRoom_, &QPushButton::clicked, this, [this] {
        ++roomSeed_;
        refresh(Scales::Hold);
    });
    connect(plot_, &Plot::picked, this, &BirthdayChartCard::pick);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Error& error) { showNotice(translated(error)); });
    connect(&job_, &BackgroundJob::progressed, this,
            [this](double shareDone) { progress_->setValue(qRound(100 * shareDone)); });
    connect(&job_, &BackgroundJob::slowChanged, this, [this](bool slow) {
        progress_->setVisible(slow);
        if (slow) {
            showNotice(tr("Working out the chart…"));
        }
    });
}

void BirthdayChartCard::layOut() {
    for (const QString& name :
         {tr("Chance"), tr("Largest group"), tr("Heat map"), tr("Sample room")}) {
        kinds_->addTab(name);
    }
    kinds_->setAccessibleName(tr("Kind of chart"));
    kinds_->setDrawBase(false);
    auto* header = new QHBoxLayout;
    header->addWidget(kinds_);
    header->addStretch();
    header->addWidget(logarithmic_);
    header->addWidget(anotherRoom_);
    body()->addLayout(header);

    notice_->setObjectName("chartNotice");
    notice_->setAlignment(Qt::AlignCenter);
    progress_->setAccessibleName(tr("Working out the chart"));
    progress_->hide();
    auto* noticePage = new QWidget;
    auto* noticeLayout = new QVBoxLayout(noticePage);
    noticeLayout->addStretch();
    noticeLayout->addWidget(notice_);
    noticeLayout->addWidget(progress_, 0, Qt::AlignHCenter);
    noticeLayout->addStretch();
    body()->addLayout(plotOrNotice_, 1);
    plotOrNotice_->addWidget(plot_);
    plotOrNotice_->addWidget(noticePage);

    caption_->setObjectName("chartCaption");
    caption_->setFont(scaledFont(font(), 0.92));
    body()->addWidget(caption_);
}

BirthdayChartCard::Kind BirthdayChartCard::kind() const {
    return static_cast<Kind>(kinds_->currentIndex());
}

void BirthdayChartCard::ask(const std::optional<birthday::Question>& question, Scales scales) {
    question_ = question;
    refresh(scales);
}

void BirthdayChartCard::refresh(Scales scales) {
    logarithmic_->setVisible(kind() == Kind::Chance);
    anotherRoom_->setVisible(kind() == Kind::SampleRoom);
    if (question_ && (kind() == Kind::Chance || kind() == Kind::HeatMap)) {
        refreshCurves(scales);
        return;
    }
    plan_ = {};
    if (!question_) {
        job_.cancel();
        showNotice({});
        return;
    }
    job_.start(
        [question = *question_, room = kind() == Kind::SampleRoom,
         seed = roomSeed_](const Work& work) {
            return room ? BirthdayCharts::sampleRoom(question, seed, work)
                        : BirthdayCharts::largestGroup(question, work);
        },
        [this](Chart chart) { showChart(std::move(chart)); });
}

void BirthdayChartCard::refreshCurves(Scales scales) {
    CurvePlan plan = kind() == Kind::Chance ? curvesAround(*question_) : heatMapRows(*question_);
    if (scales == Scales::Hold && plan.shares == plan_.shares && question_->people <= plan_.reach &&
        question_->people >= birthday::Count(plan_.start)) {
        plan = plan_;
    }
    const bool onItsWay = std::exchange(plan_, plan) == plan && job_.isRunning();
    if (curves_ && curves_->plan == plan) {
        job_.cancel();
        showCurves();
    } else if (!onItsWay) {
        job_.start([plan](const Work& work) { return computeCurves(plan, work); },
                   [this](CurveSet set) {
                       curves_ = std::make_shared<const CurveSet>(std::move(set));
                       showCurves();
                   });
    }
}

void BirthdayChartCard::showCurves() {
    showChart(kind() == Kind::Chance
                  ? BirthdayCharts::chance(curves_, *question_, logarithmic_->isChecked())
                  : BirthdayCharts::heatMap(curves_, *question_));
}

void BirthdayChartCard::showChart(Chart chart) {
    switch (kind()) {
    case Kind::Chance:
        caption_->setText(tr("Drag the marker to change the number of people."));
        break;
    case Kind::LargestGroup:
        caption_->setText(tr("How likely each size is for the largest group that shares a day."));
        break;
    case Kind::HeatMap:
        caption_->setText(tr("Click a cell to ask its question."));
        break;
    case Kind::SampleRoom:
        caption_->setText(chart.title);
        break;
    }
    plot_->setEnabled(true);
    plot_->setChart(std::move(chart));
    const bool noticeHadFocus = notice_->hasFocus();
    plotOrNotice_->setCurrentIndex(0);
    if (noticeHadFocus) {
        plot_->setFocus();
    }
}

void BirthdayChartCard::showNotice(const QString& text) {
    notice_->setText(text);
    caption_->clear();
    const bool plotHadFocus = plot_->hasFocus();
    plot_->setEnabled(false);
    plotOrNotice_->setCurrentIndex(1);
    if (plotHadFocus) {
        notice_->setFocus();
    }
}

void BirthdayChartCard::pick(QPointF place) {
    const auto nearest = [](double value, Span span) {
        return birthday::Count(std::clamp(std::round(value), std::max(1.0, std::ceil(span.from)),
                                          std::floor(span.to)));
    };
    const Chart& chart = plot_->chart();
    birthday::Question question = *question_;
    question.people = nearest(place.x(), *chart.x.span);
    if (chart.heatMap) {
        question.share = nearest(place.y(), chart.heatMap->y);
    }
    emit chosen(question, Scales::Hold);
}

void BirthdayChartCard::saveInputs(QSettings& settings) const {
    settings.setValue("chart", kinds_->currentIndex());
    settings.setValue("logarithmic", logarithmic_->isChecked());
}

void BirthdayChartCard::restoreInputs(const QSettings& settings) {
    kinds_->setCurrentIndex(settings.value("chart").toInt());
    logarithmic_->setChecked(settings.value("logarithmic").toString() == "true");
}

} // namespace napkin::ui
