#pragma once

#include "engine/birthday/chance.h"
#include "engine/birthday/detail/real.h"

namespace napkin::test {

/// The relative error of one decimal against another, either of which may be too small for a
/// double.
inline double relativeError(const std::string& decimal, const std::string& truth) {
    using birthday::detail::Real;
    return decimal == truth ? 0 : abs(Real(decimal) / Real(truth) - 1).convert_to<double>();
}

inline std::string described(const birthday::Question& question) {
    return question.share.str() + " of " + question.people.str() + " on " + question.days.str() +
           " days";
}

} // namespace napkin::test
