#include "engine/birthday/detail/counting.h"

#include <algorithm>
#include <cstdint>
#include <vector>

// With a(n) ways for n people, t(n) = a(n) / n! obeys
//
//     n t(n) = sum over j from 1 to K - 1 of ((D + 1) j - n) t(n - j) / j!
//
// Nearly all the time goes into passes over the long numbers t, so factors are gathered into
// machine words before they are applied: about one and a half passes for each term.
namespace napkin::birthday::detail {
namespace {

/// Consecutive factors whose product fits in a word.
struct FactorRun {
    unsigned first = 0;
    unsigned last = 0;
    Count product;
};

std::vector<FactorRun> runsOf(unsigned first, unsigned last, unsigned bits) {
    std::vector<FactorRun> runs;
    for (unsigned factor = first; factor <= last; ++factor) {
        if (runs.empty() || msb(Count(runs.back().product * factor)) >= bits) {
            runs.push_back({factor, factor, 1});
        }
        runs.back().last = factor;
        runs.back().product *= factor;
    }
    return runs;
}

/// The last K - 1 terms, newest first, each times one factorial that makes them all integers.
class Recurrence {
public:
    /// Starts at n = K - 1, up to which no day can be crowded.
    Recurrence(unsigned share, const Count& days)
        : daysPlusOne_(days + 1), terms_(share - 1), factorialRuns_(runsOf(1, share - 1, 46)) {
        Count term = pow(days, share - 1);
        for (unsigned n = share - 1; n > 0; --n) {
            terms_[share - 1 - n] = term;
            term = term / days * n;
            factorial_ *= n;
        }
    }

    void scaleBy(const Count& factor) {
        for (Count& term : terms_) {
            term *= factor;
        }
    }

    void advanceTo(unsigned n) {
        // Horner's rule gives the sum times (K - 1)!, without a division for each term.
        sum_ = 0;
        for (const FactorRun& run : factorialRuns_) {
            sum_ *= run.product;
            std::uint64_t laterFactors = 1;
            for (unsigned j = run.last; j >= run.first; laterFactors *= j--) {
                coefficient_ = daysPlusOne_ * j;
                coefficient_ -= n;
                coefficient_ *= laterFactors;
                mpz_addmul(raw(sum_), raw(terms_[j - 1]), raw(coefficient_));
            }
        }
        std::ranges::rotate(terms_, terms_.end() - 1);
        Count divisor = factorial_ * n;
        mpz_divexact(raw(terms_.front()), raw(sum_), raw(divisor));
    }

    const Count& newest() const { return terms_.front(); }

private:
    static mpz_ptr raw(Count& count) { return count.backend().data(); }

    Count daysPlusOne_;
    std::vector<Count> terms_;
    /// Short enough to leave room in the word for (D + 1) j - n.
    std::vector<FactorRun> factorialRuns_;
    Count factorial_ = 1;
    Count sum_;
    Count coefficient_;
};

} // namespace

Count countUncrowded(unsigned share, unsigned people, const Count& days, const Work& work) {
    Recurrence recurrence(share, days);
    for (const FactorRun& run : runsOf(share, people, 64)) {
        const double reached = static_cast<double>(run.first - share) / (people - share + 1);
        work.report(reached * reached);
        recurrence.scaleBy(run.product);
        for (unsigned n = run.first; n <= run.last; ++n) {
            recurrence.advanceTo(n);
        }
    }
    // By now the common factor is N!, which turns t(N) into a(N).
    return recurrence.newest();
}

} // namespace napkin::birthday::detail
