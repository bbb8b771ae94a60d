#include "ui/birthday/curve_set.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace napkin::ui {
namespace {

using birthday::Count;
using birthday::CurvePoint;
using birthday::mostPeople;

constexpr int rowsInAHeatMap = 19;
/// Far above any number of people that has a curve, and far below the largest double.
constexpr double farBeyond = 1e100;

double capped(const Count& count, double most) {
    return std::min(count.convert_to<double>(), most);
}

/// A Poisson estimate, which only ever sizes an axis.
double roughEvenOdds(double share, double days) {
    const double logFactorial =
        share * (std::log(share) - 1) + std::log(2 * std::numbers::pi * share) / 2;
    double low = -std::log(farBeyond);
    double high = std::log(share);
    while (high - low > 1e-3) {
        const double middle = (low + high) / 2;
        const double perDay = std::exp(middle);
        const double crowds =
            days * std::exp(share * middle - perDay - logFactorial) / (1 - perDay / (share + 1));
        (crowds < std::numbers::ln2 ? low : high) = middle;
    }
    return days * std::exp(high);
}

Count roundedUp(double number) {
    for (Count unit = 1;; unit *= 10) {
        for (const int round : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
            if (unit * round >= Count(std::ceil(number))) {
                return unit * round;
            }
        }
    }
}

/// A round step that sets neighbouring curves visibly apart.
int stepBetweenCurves(int share) {
    for (int unit = 1;; unit *= 10) {
        for (const int round : {1, 2, 5}) {
            if (40 * round * unit > share) {
                return round * unit;
            }
        }
    }
}

} // namespace

CurvePlan curvesAround(const birthday::Question& question) {
    const auto share = static_cast<int>(capped(question.share, mostPeople));
    const double days = capped(question.days, farBeyond);
    const int step = stepBetweenCurves(share);
    const int firstOfInterest = std::max(2, share);
    const double rise =
        std::min((step == 1 ? 1.25 : 1.1) * roughEvenOdds(firstOfInterest + step, days),
                 5 * roughEvenOdds(firstOfInterest, days));
    const double people = capped(question.people, days * firstOfInterest);

    CurvePlan plan{{share}, roundedUp(std::max(rise, people)), question.days};
    if (share <= 2 && plan.reach > mostPeople) {
        return plan;
    }
    plan.reach = std::min<Count>(plan.reach, mostPeople);
    const int first = share > 2 ? share - step : share;
    plan.shares = {first, first + step, first + 2 * step, first + 3 * step};
    const double flatUntil = (1 - 4 / std::sqrt(first)) * roughEvenOdds(first, days);
    if (step > 1 && flatUntil < people && people <= mostPeople) {
        plan.start = std::floor(flatUntil);
    }
    return plan;
}

CurvePlan heatMapRows(const birthday::Question& question) {
    const auto share = static_cast<int>(capped(question.share, mostPeople));
    const int first = 2 + std::max(0, share - 2) / rowsInAHeatMap * rowsInAHeatMap;
    const double rise = 1.25 * roughEvenOdds(first + 10, capped(question.days, farBeyond));
    const double reach =
        std::max(std::min<double>(rise, mostPeople), capped(question.people, mostPeople));
    CurvePlan plan{{}, roundedUp(reach), question.days};
    for (int row = 0; row < rowsInAHeatMap; ++row) {
        plan.shares.push_back(first + row);
    }
    return plan;
}

std::optional<double> Curve::evenOdds() const {
    const auto point =
        std::ranges::lower_bound(points, std::log10(0.5), {}, &CurvePoint::log10Chance);
    return point == points.end() ? std::nullopt : std::optional(point->people);
}

const CurvePoint* Curve::pointFrom(double people) const {
    const auto point = std::ranges::lower_bound(points, people, {}, &CurvePoint::people);
    return people < share || point == points.end() ? nullptr : &*point;
}

double Curve::log10ChanceAt(double people) const {
    const CurvePoint* after = pointFrom(people);
    if (after == nullptr) {
        return -std::numeric_limits<double>::infinity();
    }
    if (after->people == people) {
        return after->log10Chance;
    }
    const CurvePoint* before = std::prev(after);
    return std::lerp(before->log10Chance, after->log10Chance,
                     (people - before->people) / (after->people - before->people));
}

CurveSet computeCurves(const CurvePlan& plan, const Work& work) {
    CurveSet set{plan, {}};
    for (const int share : plan.shares) {
        work.report(static_cast<double>(set.curves.size()) /
                    static_cast<double>(plan.shares.size()));
        set.curves.push_back(
            {share, birthday::chanceCurve({share, plan.reach, plan.days}, {work.stop})});
    }
    return set;
}

} // namespace napkin::ui
