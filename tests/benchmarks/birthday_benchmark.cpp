// Prints the processor time of birthday questions, with FLINT as the peer for exact fractions.

#include "engine/birthday/chance.h"
#include "engine/common/random.h"

#include <flint/fmpz_poly.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iostream>

namespace {

using namespace napkin::birthday;

template <class Action>
double millisecondsOf(Action action) {
    const std::clock_t start = std::clock();
    action();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <class Action>
void print(const char* what, Action action) {
    std::cout << what << ": " << millisecondsOf(action) << " ms\n";
}

/// Raises (K - 1)! times the cut series to the power of 365.
Fraction chanceByFlint(unsigned share, unsigned people) {
    fmpz_poly_t series;
    fmpz_poly_init(series);
    Count scale = 1;
    for (unsigned j = share - 1;; scale *= j--) {
        fmpz_poly_set_coeff_mpz(series, j, scale.backend().data());
        if (j == 0) {
            break;
        }
    }
    fmpz_poly_pow(series, series, daysInAYear);
    Count coefficient;
    fmpz_poly_get_coeff_mpz(coefficient.backend().data(), series, people);
    fmpz_poly_clear(series);

    Count factorial;
    mpz_fac_ui(factorial.backend().data(), people);
    const Count all = pow(Count(daysInAYear), people);
    return {Count(all - coefficient * factorial / pow(scale, daysInAYear)), all};
}

bool raceFlint() {
    Fraction ours;
    Fraction flints;
    print("fraction, 45 of 10228", [&] { ours = exactChance({45, 10'228}).fraction; });
    print("  fmpz_poly_pow", [&] { flints = chanceByFlint(45, 10'228); });
    return ours == flints;
}

/// Mostly the slowest kind: many people, and a share near the size of the largest group.
void timeDecimals() {
    napkin::Random random(1);
    std::vector<double> times;
    for (int trial = 0; trial < 500; ++trial) {
        const int days = random.between(2, 1 << random.between(2, random.coin() ? 9 : 30));
        const int people =
            random.between(3, random.coin() ? mostPeople : mostPeople >> random.between(0, 16));
        const int average = people / days;
        const int share =
            average + 2 + random.between(0, 10 * static_cast<int>(std::sqrt(average + 1)));
        times.push_back(millisecondsOf([&] { sharedChance({share, people, days}); }));
    }
    std::ranges::sort(times);
    std::cout << "decimals: median " << times[times.size() / 2] << " ms, 99th percentile "
              << times[times.size() * 99 / 100] << " ms, worst " << times.back() << " ms\n";
}

} // namespace

int main() {
    if (!raceFlint()) {
        std::cerr << "The fractions differ.\n";
        return 1;
    }
    print("fraction, 1500 of 3000", [] { exactChance({1500, 3000}); });
    print("fraction, 100 of 20000", [] { exactChance({100, 20'000}); });
    timeDecimals();

    print("even odds for 1000", [] { leastPeople(1000, {1, 2}); });
}
