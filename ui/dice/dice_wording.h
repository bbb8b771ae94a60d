#pragma once

#include "engine/dice/simplify.h"

#include <QColor>
#include <QCoreApplication>
#include <QString>

#include <vector>

namespace napkin::ui {

/// Dice that are picked up together.
struct DiceGroup {
    dice::Pool pool{};
    dice::Total multiplier = 1;
    /// One for each multiplier in the roll; 0 is white, for dice that are not multiplied.
    std::size_t colour = 0;
    std::size_t part = 0;
};

/// Puts rolls and chances into the user's language.
class DiceWording {
    Q_DECLARE_TR_FUNCTIONS(DiceWording)

public:
    /// In the order of `dice::poolsOf`.
    static std::vector<DiceGroup> groupsOf(const dice::Roll& roll);
    static QColor paintOf(const DiceGroup& group);
    /// "red × 2"
    static QString captionOf(const DiceGroup& group);
    /// "d6"
    static QString dieName(const dice::Pool& pool);

    /// "2 red d6 × 2, 2 white d6, add 14", with a line for each damage type.
    static QString instructions(const dice::Roll& roll);
    static QString formula(const dice::Roll& roll);
    static QString formula(const dice::Sum& sum);
    static QString forChat(const dice::Roll& roll);
    static QString typeName(const dice::Part& part);

    static QString merit(const dice::Answer& answer);
    /// Whether it misses totals that players would notice.
    static bool skipsLikelyTotals(const dice::Answer& answer);
    static QString warning(const dice::Answer& answer);
    static QString range(const dice::Sum& sum);
    static QString number(dice::Total number);
    /// At most two decimals.
    static QString decimal(double number);
    /// Never rounded to 0% or 100% unless it is that.
    static QString percent(double chance);

private:
    static QString throwOf(const DiceGroup& group);
    static QString instructions(const dice::Sum& sum, const std::vector<DiceGroup>& groups);
};

} // namespace napkin::ui
