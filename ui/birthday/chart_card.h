#pragma once

#include "ui/birthday/charts.h"
#include "ui/birthday/question_card.h"
#include "ui/common/background_job.h"

class QCheckBox;
class QProgressBar;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace napkin::ui {

class Plot;

/// Shows one of the four charts for the question, and lets the hand change the question on it.
class BirthdayChartCard : public Card {
    Q_OBJECT

public:
    explicit BirthdayChartCard(QWidget* parent = nullptr);

    void ask(const std::optional<birthday::Question>& question, Scales scales);
    Plot* plot() const { return plot_; }

    void saveInputs(QSettings& settings) const;
    void restoreInputs(const QSettings& settings);

signals:
    void chosen(const napkin::birthday::Question& question, napkin::ui::Scales scales);

private:
    /// In the order of the tabs.
    enum class Kind { Chance, LargestGroup, HeatMap, SampleRoom };

    Kind kind() const;
    void layOut();
    void refresh(Scales scales);
    void refreshCurves(Scales scales);
    void showCurves();
    void showChart(Chart chart);
    void showNotice(const QString& text);
    void pick(QPointF place);

    QTabBar* kinds_;
    QCheckBox* logarithmic_;
    QPushButton* anotherRoom_;
    Plot* plot_;
    QLabel* caption_;
    QLabel* notice_;
    QProgressBar* progress_;
    QStackedLayout* plotOrNotice_;

    std::optional<birthday::Question> question_;
    BirthdayCharts::Curves curves_;
    /// Of the curves that are shown or on their way.
    CurvePlan plan_;
    std::uint64_t roomSeed_;
    BackgroundJob job_;
};

} // namespace napkin::ui
