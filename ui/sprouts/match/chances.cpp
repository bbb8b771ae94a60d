#include "ui/sprouts/match/chances.h"

#include "ui/sprouts/match/match.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace napkin::ui {

int percentFor(sprouts::Side side, sprouts::Estimate estimate) {
    return std::clamp(5 * static_cast<int>(std::lround(20 * estimate.chanceOf(side))), 5, 95);
}

bool isUnclear(sprouts::Estimate estimate) {
    return percentFor(estimate.favourite(), estimate) <= 60;
}

QString describeChances(sprouts::Estimate estimate, const Match& match) {
    if (isUnclear(estimate)) {
        return QCoreApplication::translate("Chances",
                                           "The chances are about even (estimated, not proven)");
    }
    const sprouts::Side side = estimate.favourite();
    const int percent = percentFor(side, estimate);
    return match.seats().isYou(side)
               ? QCoreApplication::translate(
                     "Chances",
                     "You have a chance of about %1% to force a win (estimated, not proven)")
                     .arg(percent)
               : QCoreApplication::translate(
                     "Chances",
                     "%1 has a chance of about %2% to force a win (estimated, not proven)")
                     .arg(match.nameOf(side), QString::number(percent));
}

} // namespace napkin::ui
