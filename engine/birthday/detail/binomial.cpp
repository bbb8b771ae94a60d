#include "engine/birthday/detail/binomial.h"

#include <cmath>
#include <limits>

namespace napkin::birthday::detail {
namespace {

/// The logarithm of one tail: from `share` up if `upper`, and else below it. The terms fall only
/// in the tail that leads away from the mean. `logWays` is that of choosing `share` people.
template <class Number>
Number logTail(bool upper, int share, const Number& people, const Number& parts,
               const Number& logWays) {
    using std::log;
    using std::log1p;
    const Number otherParts = parts - 1;
    // Boost's `epsilon` fills a cache without a lock.
    const Number negligible =
        std::max(1e-30, std::ldexp(0.001, 1 - std::numeric_limits<Number>::digits));
    Number elsewhere = people - share;
    const Number logAtShare = logWays - share * log(parts) + elsewhere * log1p(-1 / parts);
    Number sum = upper ? 1 : 0;
    Number term = 1;
    for (int count = share; term > negligible * sum; sum += term) {
        if (upper) {
            term *= elsewhere;
            term /= otherParts;
            term /= ++count;
            --elsewhere;
        } else {
            term *= count--;
            term *= otherParts;
            term /= ++elsewhere;
        }
    }
    return logAtShare + log(sum);
}

} // namespace

Real logChoose(const Count& n, int k) {
    freeConstantsWithThread();
    if (k <= 40) {
        Real ways = 1;
        for (int i = 0; i < k; ++i) {
            ways = ways * (Real(n) - i) / (i + 1);
        }
        return log(ways);
    }
    const Real all(n);
    // For a huge n two factorials would cancel, and the falling product is as good as a power.
    const Real logFalling =
        all > 1e30 ? k * log(all - (k - 1) / 2.0) : logFactorial(all) - logFactorial(all - k);
    return logFalling - logFactorial(Real(k));
}

LogChance binomialTail(int share, const Count& people, const Real& parts) {
    const Real all(people);
    const bool upper = share * parts > all;
    const Real tail = logTail(upper, share, all, parts, logChoose(people, share));
    return upper ? LogChance::fromLogFor(tail, Method::BinomialTail)
                 : LogChance::fromLogAgainst(tail, Method::BinomialTail);
}

QuickBinomialTail::QuickBinomialTail(int share, const Count& people)
    : share_(share), people_(people.convert_to<double>()),
      logWays_(logChoose(people, share).convert_to<long double>()) {}

QuickBinomialTail::Logs QuickBinomialTail::at(long double chanceForEach) const {
    constexpr long double never = -std::numeric_limits<long double>::infinity();
    if (chanceForEach <= 0 || chanceForEach >= 1) {
        return chanceForEach <= 0 ? Logs{never, 0} : Logs{0, never};
    }
    const bool upper = share_ > chanceForEach * people_;
    const long double tail = logTail(upper, share_, people_, 1 / chanceForEach, logWays_);
    const long double rest = std::log1p(-std::min(1.0L, std::exp(tail)));
    return upper ? Logs{tail, rest} : Logs{rest, tail};
}

} // namespace napkin::birthday::detail
