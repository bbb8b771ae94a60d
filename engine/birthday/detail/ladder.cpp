#include "engine/birthday/detail/ladder.h"

#include "engine/birthday/detail/double_double.h"

#include <algorithm>

// A newcomer makes the first crowd when exactly K - 1 others have the same birthday and the rest
// crowd none of the other D - 1 days. So the curve for D days is a running sum over the curve for
// D - 1 days, and so on down a ladder. With m crowded days expected, a rung l steps down weighs
// at most m^l / l!, and rounding errors grow by at most e^m.
namespace napkin::birthday::detail {
namespace {

/// With this many crowded days expected, the chance is within 1e-15 of certain.
constexpr double saturation = 35;

/// A chance with an exponent of its own, since a curve may start far below the least double.
struct Scaled {
    DoubleDouble significand;
    int exponent = 0;

    DoubleDouble value() const {
        return {std::ldexp(significand.high, exponent), std::ldexp(significand.low, exponent)};
    }
    double log10() const {
        const double plain = std::ldexp(significand.high, exponent);
        return std::isnormal(plain) ? std::log10(plain)
                                    : std::log10(significand.high) + exponent * std::log10(2.0);
    }
};

/// The chances for K, K + 1, K + 2 people and so on.
using Rung = std::vector<Scaled>;

/// Past the end of the rung below, its days count as never crowded.
Rung rungAbove(const Rung& below, int share, int length, const Real& days) {
    constexpr int rescaleBits = 400;
    const DoubleDouble rescale{std::ldexp(1, -rescaleBits)};
    const DoubleDouble elsewhere = DoubleDouble::nearest(1 - 1 / days);
    Scaled chance;
    DoubleDouble completes = DoubleDouble::nearest(frexp(pow(days, 1 - share), &chance.exponent));

    Rung rung;
    for (int rest = 0; rest < length; ++rest) {
        const auto index = static_cast<std::size_t>(rest - share);
        const DoubleDouble crowded =
            rest >= share && index < below.size() ? below[index].value() : DoubleDouble{};
        chance.significand = chance.significand + completes * (DoubleDouble{1} - crowded);
        rung.push_back(chance);
        completes =
            completes * (elsewhere * DoubleDouble{static_cast<double>(rest + share)} / (rest + 1));
        if (completes.high * rescale.high > 1) {
            completes = completes * rescale;
            chance = {chance.significand * rescale, chance.exponent + rescaleBits};
        }
    }
    return rung;
}

int rungsThatMatter(double expectedCrowds) {
    int rungs = 0;
    for (double weight = 1; weight > 1e-17; weight *= expectedCrowds / rungs) {
        ++rungs;
    }
    return rungs;
}

/// Stops early where the chance is as good as certain.
Rung topRung(int share, int length, const Real& days, const Work& work) {
    Rung expectedCrowds = rungAbove({}, share, length, days);
    std::erase_if(expectedCrowds,
                  [](const Scaled& crowds) { return crowds.value().high > saturation; });
    length = static_cast<int>(expectedCrowds.size());

    const int rungs = std::min(rungsThatMatter(expectedCrowds.back().value().high),
                               (length - 1) / (share - 1) + 1);
    Rung rung;
    for (int down = rungs - 1; down >= 0; --down) {
        work.throwIfStopped();
        rung = rungAbove(rung, share, length - down * (share - 1), days - down);
    }
    return rung;
}

} // namespace

std::vector<CurvePoint> climbCurve(int share, int people, const Count& days, const Work& work) {
    freeConstantsWithThread();
    const int lastUncertain = std::min<Count>(people, days * (share - 1)).convert_to<int>();
    const Rung rung = lastUncertain < share
                          ? Rung()
                          : topRung(share, lastUncertain - share + 1, Real(days), work);
    std::vector<CurvePoint> curve;
    for (int n = share; n <= people; ++n) {
        const bool saturated = curve.size() >= rung.size();
        curve.push_back(
            {static_cast<double>(n), saturated ? 0 : std::min(0.0, rung[curve.size()].log10())});
    }
    return curve;
}

} // namespace napkin::birthday::detail
