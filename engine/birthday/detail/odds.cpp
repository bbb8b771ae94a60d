#include "engine/birthday/detail/odds.h"

#include "engine/birthday/detail/limits.h"
#include "engine/birthday/detail/saddle.h"

#include <limits>

namespace napkin::birthday::detail {
namespace {

Real logOfOpposite(const Real& logChance) {
    return logChance < -1 ? log1p(-exp(logChance)) : log(-expm1(logChance));
}

Real logChoose(const Real& n, int k) {
    // A huge n, which comes only with a small k, would cancel between two factorials.
    if (k > 40) {
        return logFactorial(n) - logFactorial(Real(k)) - logFactorial(n - k);
    }
    Real ways = 1;
    for (int i = 0; i < k; ++i) {
        ways = ways * (n - i) / (i + 1);
    }
    return log(ways);
}

/// The logarithm of the chance that a given day has `count` people or is further from the average.
Real logBinomialTail(int count, bool upwards, const Real& people, const Real& days) {
    const Real otherDays = days - 1;
    const Real logFirst =
        logChoose(people, count) - count * log(days) + (people - count) * log1p(-1 / days);
    const Real negligible = 1e-30;
    Real sum = 0;
    Real elsewhere = people - count;
    for (Real term = 1; term > negligible;) {
        sum += term;
        if (upwards) {
            term *= elsewhere;
            term /= otherDays;
            term /= ++count;
            --elsewhere;
        } else {
            term *= count--;
            term *= otherDays;
            term /= ++elsewhere;
        }
    }
    return logFirst + log(sum);
}

/// Everybody differs in D! / (D - N)! of the D^N ways.
Odds pairOdds(const Question& question) {
    // For 2^256 days the terms are near 1e79 and their difference may be near 1e-77.
    using Wide = RealOf<230>;
    const Wide days(question.days);
    const Wide people(question.people);
    const Wide logAllDiffer = logFactorial(days) - logFactorial(days - people) - people * log(days);
    return Odds::fromLogAgainst(Real(logAllDiffer), Method::PairProduct);
}

} // namespace

Odds Odds::settled(bool certain) {
    freeConstantsWithThread();
    const Real never = -std::numeric_limits<double>::infinity();
    return {certain ? 0 : never, certain ? never : 0, Method::Pigeonhole};
}

Odds Odds::fromLogFor(const Real& logFor, Method method) {
    freeConstantsWithThread();
    return {logFor, logOfOpposite(logFor), method};
}

Odds Odds::fromLogAgainst(const Real& logAgainst, Method method) {
    freeConstantsWithThread();
    return {logOfOpposite(logAgainst), logAgainst, method};
}

Odds givenDayOdds(const Question& question) {
    const auto share = question.share.convert_to<int>();
    const Real people(question.people);
    const Real days(question.days);
    // Sum the tail that leads away from the average, whose terms fall.
    if (question.share * question.days > question.people) {
        return Odds::fromLogFor(logBinomialTail(share, true, people, days), Method::BinomialTail);
    }
    return Odds::fromLogAgainst(logBinomialTail(share - 1, false, people, days),
                                Method::BinomialTail);
}

Odds sharedOdds(const Question& question) {
    if (const std::optional<bool> certain = pigeonhole(question)) {
        return Odds::settled(*certain);
    }
    requireWithinLimits(question);
    if (question.share == 2) {
        return pairOdds(question);
    }
    // With m crowded days expected, the chance is between m - m^2 / 2 and m, because days compete
    // for people. It is m itself if there are too few people to crowd two days.
    const Real logExpected = givenDayOdds(question).logFor + log(Real(question.days));
    if (question.people < 2 * question.share ||
        logExpected < std::log(leastSaddleChance(question))) {
        return Odds::fromLogFor(logExpected, Method::BinomialTail);
    }
    const double cancelled = std::max(0.0, -logExpected.convert_to<double>());
    return Odds::fromLogAgainst(logUncrowded(question, cancelled), Method::SaddlePoint);
}

} // namespace napkin::birthday::detail
