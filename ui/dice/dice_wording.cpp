#include "ui/dice/dice_wording.h"

#include "engine/dice/notation.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace napkin::ui {
namespace {

struct DiceColour {
    QRgb paint;
    const char* name;
    /// "%n red %1", where %1 is the die.
    const char* counted;
};

// They differ in lightness as well as hue, and are always named in words too.
constexpr std::array diceColours{
    DiceColour{0xfafafa, QT_TRANSLATE_NOOP("DiceWording", "white"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n white %1")},
    DiceColour{0xc8372d, QT_TRANSLATE_NOOP("DiceWording", "red"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n red %1")},
    DiceColour{0x1f74c4, QT_TRANSLATE_NOOP("DiceWording", "blue"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n blue %1")},
    DiceColour{0xf2d43d, QT_TRANSLATE_NOOP("DiceWording", "yellow"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n yellow %1")},
    DiceColour{0x1c1c1e, QT_TRANSLATE_NOOP("DiceWording", "black"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n black %1")},
    DiceColour{0x4cc79b, QT_TRANSLATE_NOOP("DiceWording", "green"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n green %1")},
    DiceColour{0x5e2d8c, QT_TRANSLATE_NOOP("DiceWording", "purple"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n purple %1")},
    DiceColour{0xf29a2e, QT_TRANSLATE_NOOP("DiceWording", "orange"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n orange %1")},
    DiceColour{0xf5b5d3, QT_TRANSLATE_NOOP("DiceWording", "pink"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n pink %1")},
    DiceColour{0x9a9a9a, QT_TRANSLATE_NOOP("DiceWording", "other"),
               QT_TRANSLATE_N_NOOP("DiceWording", "%n other %1")},
};

/// Whether the dice are simply multiplied and added before any final division.
bool isAddedUp(const dice::Sum& sum) {
    return std::ranges::all_of(dice::splitFinalDivision(sum).dividend.terms, [](const auto& term) {
        const auto* pool = std::get_if<dice::Pool>(&term.value);
        return pool && pool->isPlain() && term.multiplier > 0;
    });
}

QString timesMultiplier(const QString& text, const DiceGroup& group) {
    return group.multiplier == 1 ? text : text + " × " + DiceWording::number(group.multiplier);
}

} // namespace

std::vector<DiceGroup> DiceWording::groupsOf(const dice::Roll& roll) {
    std::vector<DiceGroup> groups;
    std::set<dice::Total> multipliers{1};
    for (std::size_t part = 0; part < roll.parts.size(); ++part) {
        const dice::Sum& sum = roll.parts[part].sum;
        const bool addedUp = isAddedUp(sum);
        const std::vector<dice::Term> terms = dice::splitFinalDivision(sum).dividend.terms;
        const std::vector<dice::Pool> pools = dice::poolsOf(sum);
        for (std::size_t i = 0; i < pools.size(); ++i) {
            groups.push_back({pools[i], addedUp ? terms[i].multiplier : 1, 0, part});
            multipliers.insert(groups.back().multiplier);
        }
    }
    for (DiceGroup& group : groups) {
        const auto rank = std::distance(multipliers.begin(), multipliers.find(group.multiplier));
        group.colour = std::min(static_cast<std::size_t>(rank), diceColours.size() - 1);
    }
    return groups;
}

QColor DiceWording::paintOf(const DiceGroup& group) {
    return diceColours.at(group.colour).paint;
}

QString DiceWording::captionOf(const DiceGroup& group) {
    const QString colour = tr(diceColours.at(group.colour).name);
    // Under two red dice, "red × 2" would read as their number.
    return group.multiplier == 1 ? colour
                                 : tr("%1, times %2").arg(colour, number(group.multiplier));
}

QString DiceWording::dieName(const dice::Pool& pool) {
    return pool.fudge ? tr("dF", "a Fudge die") : tr("d%1", "a die with %1 sides").arg(pool.sides);
}

QString DiceWording::throwOf(const DiceGroup& group) {
    const QString dice = tr(diceColours.at(group.colour).counted, nullptr, group.pool.count);
    return timesMultiplier(dice.arg(dieName(group.pool)), group);
}

QString DiceWording::instructions(const dice::Sum& sum, const std::vector<DiceGroup>& groups) {
    if (!isAddedUp(sum) || groups.empty()) {
        return formula(sum);
    }
    const auto [dividend, divisor] = dice::splitFinalDivision(sum);
    QStringList steps;
    for (const DiceGroup& group : groups) {
        steps << throwOf(group);
    }
    if (dividend.constant != 0) {
        steps << (dividend.constant > 0 ? tr("add %1") : tr("subtract %1"))
                     .arg(number(std::abs(dividend.constant)));
    }
    if (divisor > 1) {
        steps << tr("then divide by %1").arg(number(divisor));
    }
    // Lines break between steps only.
    return steps.replaceInStrings(" ", QChar(QChar::Nbsp)).join(", ");
}

QString DiceWording::instructions(const dice::Roll& roll) {
    const std::vector<DiceGroup> groups = groupsOf(roll);
    QStringList lines;
    for (std::size_t index = 0; index < roll.parts.size(); ++index) {
        const dice::Part& part = roll.parts[index];
        const auto own = std::ranges::equal_range(groups, index, {}, &DiceGroup::part);
        const QString line = instructions(part.sum, {own.begin(), own.end()});
        lines << (roll.parts.size() == 1 ? line : tr("%1: %2").arg(typeName(part), line));
    }
    return lines.join('\n');
}

QString DiceWording::formula(const dice::Roll& roll) {
    return QString::fromStdString(dice::spell(roll, dice::Spelling::Readable));
}

QString DiceWording::formula(const dice::Sum& sum) {
    return QString::fromStdString(dice::spell(sum, dice::Spelling::Readable));
}

QString DiceWording::forChat(const dice::Roll& roll) {
    QString text =
        QString::fromStdString(dice::spell(roll)).normalized(QString::NormalizationForm_KD);
    text.removeIf([](QChar character) { return character.unicode() > 127; });
    return text.remove("[]");
}

QString DiceWording::typeName(const dice::Part& part) {
    const QString type = QString::fromStdString(part.damageType);
    return type.isEmpty() ? tr("Untyped") : type.left(1).toUpper() + type.mid(1);
}

QString DiceWording::merit(const dice::Answer& answer) {
    // Fewer dice may come closer still, so the label says among which it is the best.
    const int count = dice::diceIn(answer.sum);
    const QString among =
        count == 1 ? tr("with one die") : tr("with %1 dice", "two or more").arg(count);
    switch (answer.merit) {
    case dice::Merit::Closest:
        return (answer.easiest ? tr("Closest and easiest %1", "with so many dice")
                               : tr("Closest %1", "with so many dice"))
            .arg(among);
    case dice::Merit::BestFound:
        return (answer.easiest ? tr("Best found and easiest %1", "with so many dice")
                               : tr("Best found %1", "with so many dice"))
            .arg(among);
    case dice::Merit::Easiest:
        return tr("Easiest to add up");
    case dice::Merit::FewerAndCloser:
        return tr("Fewer dice, closer");
    case dice::Merit::FewerAndEasier:
        return tr("Fewer dice, easier");
    case dice::Merit::Approximate:
        return tr("Approximate");
    case dice::Merit::RunnerUp:
        break;
    }
    return {};
}

bool DiceWording::skipsLikelyTotals(const dice::Answer& answer) {
    return answer.skippedChance >= 0.01;
}

QString DiceWording::warning(const dice::Answer& answer) {
    if (!answer.skippedChance) {
        return {};
    }
    return skipsLikelyTotals(answer) ? tr("skips totals") : tr("skips rare totals");
}

QString DiceWording::range(const dice::Sum& sum) {
    const auto [least, greatest] = dice::rangeOf(sum);
    if (least && greatest) {
        return tr("%1 to %2").arg(number(*least), number(*greatest));
    }
    if (least || greatest) {
        return least ? tr("%1 or more").arg(number(*least))
                     : tr("%1 or less").arg(number(*greatest));
    }
    return tr("any total");
}

QString DiceWording::number(dice::Total number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString DiceWording::decimal(double number) {
    return QLocale().toString(std::round(number * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

QString DiceWording::percent(double chance) {
    constexpr double leastShown = 1e-6;
    const auto written = [](double share, int decimals) {
        return tr("%1%", "a percentage").arg(QLocale().toString(100 * share, 'f', decimals));
    };
    const double fromEnd = std::min(chance, 1 - chance);
    if (fromEnd <= 0) {
        return written(chance, 0);
    }
    if (fromEnd < leastShown) {
        return chance < 0.5 ? tr("under %1").arg(written(leastShown, 4))
                            : tr("over %1").arg(written(1 - leastShown, 4));
    }
    return written(chance,
                   std::clamp(static_cast<int>(-std::floor(std::log10(fromEnd))) - 1, 1, 4));
}

} // namespace napkin::ui
