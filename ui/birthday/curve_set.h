#pragma once

#include "engine/birthday/curves.h"

#include <optional>
#include <vector>

namespace napkin::ui {

/// Which curves of chance against people a chart needs.
struct CurvePlan {
    std::vector<int> shares;
    /// The most people on the chart.
    birthday::Count reach;
    birthday::Count days;
    /// Where the axis starts: past 0 if the curves lie flat for most of the way.
    double start = 0;

    bool operator==(const CurvePlan&) const = default;
};

/// The question's own curve and its neighbours, far enough to show them rise.
CurvePlan curvesAround(const birthday::Question& question);
/// The page of consecutive curves that has the question's own.
CurvePlan heatMapRows(const birthday::Question& question);

struct Curve {
    int share = 0;
    std::vector<birthday::CurvePoint> points;

    /// The least people with a chance of one half, if the curve gets there.
    std::optional<double> evenOdds() const;
    /// The first point at or after `people`, or null past either end.
    const birthday::CurvePoint* pointFrom(double people) const;
    /// Along the straight lines between the points.
    double log10ChanceAt(double people) const;
};

struct CurveSet {
    CurvePlan plan;
    std::vector<Curve> curves;
};

CurveSet computeCurves(const CurvePlan& plan, const Work& work);

} // namespace napkin::ui
