#include "ui/dice/odds_chart.h"

#include "ui/dice/dice_wording.h"

#include <algorithm>
#include <ranges>

namespace napkin::ui {
namespace {

constexpr double chartedTail = 1e-12;
constexpr double visibleTail = 2e-4;
constexpr dice::Total mostPoints = 20'000;
constexpr double mostBars = 45;

} // namespace

OddsChart::OddsChart(const Odds& odds) : odds_(odds) {
    const dice::Distribution& other =
        odds.replacement ? odds.replacement->chances : odds.original.chances;
    const dice::Distribution a = odds.original.chances.withoutTails(chartedTail);
    const dice::Distribution b = other.withoutTails(chartedTail);
    first_ = std::min(a.first, b.first);
    last_ = std::max(a.last(), b.last());
    stride_ = (last_ - first_) / mostPoints + 1;

    const dice::Distribution middle = a.withoutTails(visibleTail);
    likely_ = {static_cast<double>(middle.first) - 0.6, static_cast<double>(middle.last()) + 0.6};
}

Chart OddsChart::frame() const {
    Chart chart;
    chart.title = DiceWording::formula(odds_.original.sum);
    chart.x = {.title = tr("Total"), .span = likely_};
    chart.series << Series{tr("Original")};
    if (odds_.replacement) {
        chart.title =
            tr("%1 against %2").arg(chart.title, DiceWording::formula(odds_.replacement->sum));
        chart.series << Series{tr("Replacement"), Series::Shape::DashedLine, 1};
    }
    chart.pickable = true;
    return chart;
}

Chart OddsChart::ofTotals() const {
    Chart chart = frame();
    chart.y.title = stride_ == 1
                        ? tr("Chance")
                        : tr("Chance for each %1 totals").arg(DiceWording::number(stride_));
    chart.series.front().points = chancesOf(odds_.original.chances);
    if (odds_.replacement) {
        chart.series.back().points = chancesOf(odds_.replacement->chances);
    }
    if (likely_.to - likely_.from <= mostBars) {
        for (Series& series : chart.series) {
            series.shape = Series::Shape::Bars;
        }
    }
    return chart;
}

Chart OddsChart::ofAtLeast() const {
    Chart chart = frame();
    chart.y.title = tr("Chance of at least");
    chart.series.front().points = tailOf(odds_.original.chances);
    if (odds_.replacement) {
        chart.series.back().points = tailOf(odds_.replacement->chances);
    }
    return chart;
}

QList<QPointF> OddsChart::chancesOf(const dice::Distribution& distribution) const {
    QList<QPointF> points;
    for (dice::Total total = first_; total <= last_; ++total) {
        if ((total - first_) % stride_ == 0) {
            points << QPointF(static_cast<double>(total), 0);
        }
        points.back().ry() += distribution.exactly(total);
    }
    return points;
}

QList<QPointF> OddsChart::tailOf(const dice::Distribution& distribution) const {
    QList<QPointF> points = chancesOf(distribution);
    double tail = distribution.atLeast(last_ + 1);
    for (QPointF& point : std::views::reverse(points)) {
        tail += point.y();
        point.setY(point.x() <= static_cast<double>(distribution.first) ? 1 : std::min(1.0, tail));
    }
    return points;
}

} // namespace napkin::ui
