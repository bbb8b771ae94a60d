#include "engine/birthday/chance.h"

#include "engine/birthday/detail/counting.h"
#include "engine/birthday/detail/limits.h"
#include "engine/birthday/detail/odds.h"

#include <array>
#include <charconv>
#include <cmath>

namespace napkin::birthday {
namespace {

using detail::Odds;
using detail::Real;

std::string spelling(double value, const Real& log10) {
    if (std::isnormal(value) || isinf(log10)) {
        std::array<char, 32> text{};
        char* const first = text.data();
        return {first,
                std::to_chars(first, first + text.size(), value, std::chars_format::general).ptr};
    }
    // The nudge keeps 9.99… from rounding up to a second digit before the point.
    const Real exponent = floor(log10 + 1e-18);
    return pow(Real(10), log10 - exponent).str(16, std::ios::fixed) + 'e' +
           std::to_string(exponent.convert_to<long long>());
}

Chance rounded(const Odds& odds, const Real& value) {
    const Real logTen = log(Real(10));
    const Real log10 = odds.logFor / logTen;
    const auto nearest = value.convert_to<double>();
    return {nearest, log10.convert_to<double>(), (odds.logAgainst / logTen).convert_to<double>(),
            spelling(nearest, log10), odds.method};
}

Chance rounded(const Odds& odds) {
    return rounded(odds, exp(odds.logFor));
}

Odds oddsOf(const Fraction& chance) {
    const Real value(chance);
    return value < 0.5 ? Odds::fromLogFor(log(value), Method::Counting)
                       : Odds::fromLogAgainst(log(Real(Fraction(1 - chance))), Method::Counting);
}

bool reaches(const Question& question, const Fraction& chance, const Work& work) {
    const auto logRatio = [](const Odds& odds) { return odds.logFor - odds.logAgainst; };
    const Real lead = logRatio(detail::sharedOdds(question)) - logRatio(oddsOf(chance));
    if (abs(lead) < 1e-12 && hasExactChance(question)) {
        return exactChance(question, {work.stop}).fraction >= chance;
    }
    return lead >= 0;
}

} // namespace

Chance sharedChance(const Question& question) {
    return rounded(detail::sharedOdds(question));
}

bool hasExactChance(const Question& question) {
    return detail::pigeonhole(question) || detail::isCountable(question);
}

ExactChance exactChance(const Question& question, const Work& work) {
    if (const std::optional<bool> certain = detail::pigeonhole(question)) {
        return {*certain ? 1 : 0, rounded(Odds::settled(*certain))};
    }
    detail::requireCountable(question);
    const auto people = question.people.convert_to<unsigned>();
    const Count all = pow(question.days, people);
    const Count uncrowded =
        detail::countUncrowded(question.share.convert_to<unsigned>(), people, question.days, work);
    const Fraction fraction(Count(all - uncrowded), all);
    return {fraction, rounded(oddsOf(fraction), Real(fraction))};
}

Chance givenDayChance(const Question& question) {
    detail::requirePositive(question);
    if (question.share > question.people || question.days == 1) {
        return rounded(Odds::settled(question.share <= question.people));
    }
    detail::requireWithinLimits(question);
    return rounded(detail::givenDayOdds(question));
}

Count leastPeople(const Count& share, const Fraction& chance, const Count& days, const Work& work) {
    detail::requirePositive({share, 1, days});
    detail::requireChance(chance);
    Count tooFew = share - 1;
    Count enough = days * (share - 1) + 1;
    if (chance == 1 || enough == share) {
        return enough;
    }
    if (share > 2 && enough > mostPeople) {
        enough = mostPeople;
        if (!reaches({share, enough, days}, chance, work)) {
            detail::refuseTooManyPeople();
        }
    }
    const double halvings = msb(enough) + 1;
    for (int done = 0; enough - tooFew > 1; ++done) {
        work.report(done / halvings);
        const Count middle = (tooFew + enough) / 2;
        (reaches({share, middle, days}, chance, work) ? enough : tooFew) = middle;
    }
    return enough;
}

} // namespace napkin::birthday
