#pragma once

#include "engine/birthday/chance.h"

#include <QCoreApplication>
#include <QString>

namespace napkin::ui {

/// Puts birthday questions and chances into the user's words and numbers. Only the impossible
/// reads as 0% and only the certain as 100%.
class BirthdayWording {
    Q_DECLARE_TR_FUNCTIONS(napkin::ui::BirthdayWording)

public:
    static char decimalPoint();
    static QString count(const birthday::Count& count);
    static QString people(const birthday::Count& count);
    /// Cuts the middle out of a long run of digits.
    static QString shortened(const QString& digits);

    static QString sharedQuestion(const birthday::Question& question);
    static QString givenDayQuestion(const birthday::Question& question);

    static QString percentage(const birthday::Chance& chance);
    /// For a chance that is known to be neither 0 nor 1.
    static QString uncertainPercentage(double log10Chance);
    static QString oneIn(const birthday::Chance& chance);
    /// Free of the locale, for copying.
    static QString decimal(const birthday::Chance& chance);
    static QString method(birthday::Method method);
};

} // namespace napkin::ui
