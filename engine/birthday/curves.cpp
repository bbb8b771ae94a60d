#include "engine/birthday/curves.h"

#include "engine/birthday/detail/ladder.h"
#include "engine/birthday/detail/limits.h"
#include "engine/birthday/detail/odds.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace napkin::birthday {
namespace {

constexpr int longestFullCurve = 20'000;
constexpr int mostBins = 60;

/// Samples a long curve more closely where it is steep.
class CurveSampler {
public:
    CurveSampler(const Question& question, const Work& work) : question_(question), work_(work) {}

    std::vector<CurvePoint> sample() && {
        const Sample first = at(question_.share);
        keep(first);
        if (question_.people > question_.share) {
            fill(first, at(question_.people));
        }
        return std::move(points_);
    }

private:
    struct Sample {
        Count people;
        double logChance = 0;
    };

    Sample at(const Count& people) const {
        const detail::Odds odds = detail::sharedOdds({question_.share, people, question_.days});
        return {people, odds.logFor.convert_to<double>()};
    }

    void keep(const Sample& sample) {
        points_.push_back(
            {sample.people.convert_to<double>(), sample.logChance / std::numbers::ln10});
        work_.report(points_.back().people / question_.people.convert_to<double>());
    }

    /// Keeps the samples after `left`, up to and with `right`.
    void fill(const Sample& left, const Sample& right) {
        const Count width = right.people - left.people;
        const double low = std::exp(left.logChance);
        const double high = std::exp(right.logChance);
        const bool wide = width * 32 > question_.people;
        const bool bends = high - low > 0.003 + 0.08 * std::min(low, 1 - high);
        const bool crossesEvenOdds = low < 0.5 && high >= 0.5;
        if (width > 1 && (wide || bends || crossesEvenOdds)) {
            work_.throwIfStopped();
            const Sample middle = at(left.people + width / 2);
            fill(left, middle);
            fill(middle, right);
        } else {
            keep(right);
        }
    }

    const Question& question_;
    const Work& work_;
    std::vector<CurvePoint> points_;
};

/// The first size after `from` that passes a test which all greater sizes pass too.
template <class Test>
int firstSizeAfter(int from, Test passes) {
    int stride = 1;
    for (; !passes(from + stride); stride *= 2) {
        from += stride;
    }
    while (stride > 1) {
        stride /= 2;
        from += passes(from + stride) ? 0 : stride;
    }
    return from + 1;
}

} // namespace

std::vector<CurvePoint> chanceCurve(const Question& question, const Work& work) {
    detail::requirePositive(question);
    detail::requireWithinLimits(question);
    if (question.share > question.people) {
        return {};
    }
    if (question.people > longestFullCurve) {
        return CurveSampler(question, work).sample();
    }
    return detail::climbCurve(question.share.convert_to<int>(), question.people.convert_to<int>(),
                              question.days, work);
}

std::vector<GroupSizes> largestGroup(const Count& people, const Count& days, const Work& work) {
    const Question triples{3, people, days};
    detail::requirePositive(triples);
    detail::requireWithinLimits(triples);
    const int average = Count((people + days - 1) / days).convert_to<int>();
    if (days == 1) {
        return {{average, average, 1}};
    }

    // Days compete for people, so treating them as independent bounds both ends.
    const auto dayCount = days.convert_to<double>();
    const auto oneDay = [&](int size) {
        return size > people
                   ? 0
                   : exp(detail::givenDayOdds({size, people, days}).logFor).convert_to<double>();
    };
    const int least =
        firstSizeAfter(
            average,
            [&](int size) { return dayCount * std::log1p(-oneDay(size)) > std::log(1e-6); }) -
        1;
    const int end = firstSizeAfter(least, [&](int size) { return dayCount * oneDay(size) < 1e-6; });
    const int width = (end - least + mostBins - 1) / mostBins;

    const auto reached = [&](int size) {
        return exp(detail::sharedOdds({size, people, days}).logFor);
    };
    std::vector<GroupSizes> bins;
    detail::Real atLeast = reached(least);
    for (int size = least; size < end; size += width) {
        work.report(static_cast<double>(size - least) / (end - least));
        const detail::Real beyond = reached(size + width);
        bins.push_back({size, size + width - 1, (atLeast - beyond).convert_to<double>()});
        atLeast = beyond;
    }
    return bins;
}

} // namespace napkin::birthday
