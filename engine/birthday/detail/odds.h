#pragma once

#include "engine/birthday/chance.h"
#include "engine/birthday/detail/real.h"

namespace napkin::birthday::detail {

/// The natural logarithms of a chance and of its opposite, so that neither end loses digits.
struct Odds {
    Real logFor;
    Real logAgainst;
    Method method;

    static Odds settled(bool certain);
    static Odds fromLogFor(const Real& logFor, Method method);
    static Odds fromLogAgainst(const Real& logAgainst, Method method);
};

/// Picks the method that suits the question, or refuses it.
Odds sharedOdds(const Question& question);
/// Needs share <= people and at least two days.
Odds givenDayOdds(const Question& question);

} // namespace napkin::birthday::detail
