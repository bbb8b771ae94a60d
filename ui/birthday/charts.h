#pragma once

#include "ui/birthday/curve_set.h"
#include "ui/common/chart.h"

#include <QCoreApplication>

#include <cstdint>
#include <memory>

namespace napkin::ui {

/// The four charts of the Birthdays tab.
class BirthdayCharts {
    Q_DECLARE_TR_FUNCTIONS(napkin::ui::BirthdayCharts)

public:
    using Curves = std::shared_ptr<const CurveSet>;

    // These two only arrange finished curves, so they can follow a drag.
    static Chart chance(const Curves& set, const birthday::Question& question, bool logarithmic);
    static Chart heatMap(const Curves& set, const birthday::Question& question);

    // These two compute, and throw an Error for a question that they cannot show.
    static Chart largestGroup(const birthday::Question& question, const Work& work);
    /// With the same seed, a larger room keeps the people of a smaller one.
    static Chart sampleRoom(const birthday::Question& question, std::uint64_t seed,
                            const Work& work);

private:
    static QString curveLine(const CurveSet& set, const Curve& curve, double people);
    static QStringList curvesReadOut(const CurveSet& set, double people);
    static Table curvesTable(const CurveSet& set);
};

} // namespace napkin::ui
