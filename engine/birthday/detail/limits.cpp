#include "engine/birthday/detail/limits.h"

#include "engine/common/error.h"

#include <cmath>

namespace napkin::birthday::detail {
namespace {

constexpr auto belowOne = ErrorKind("birthday.below-one", "Each number must be at least 1.");
constexpr auto chanceOutOfRange =
    ErrorKind("birthday.chance-out-of-range", "A chance must be above 0 and at most 1, or 100%.");
constexpr auto tooManyDays = ErrorKind("birthday.too-many-days", "The limit is 2^256 days.");
constexpr auto tooManyPeople =
    ErrorKind("birthday.too-many-people",
              "For three or more who share a day, the limit is 10,000,000 people.");
constexpr auto fractionTooLong =
    ErrorKind("birthday.fraction-too-long",
              "The exact fraction is past its limit: K × N² × log2(days) may be at most 5e11.");

constexpr double mostCountingWork = 5e11;

bool hasTooManyDays(const Question& question) {
    return question.days > Count(1) << mostDayBits;
}

} // namespace

void requirePositive(const Count& count) {
    if (count < 1) {
        throw Error(belowOne);
    }
}

void requirePositive(const Question& question) {
    requirePositive(question.share);
    requirePositive(question.people);
    requirePositive(question.days);
}

void requireChance(const Fraction& chance) {
    if (chance <= 0 || chance > 1) {
        throw Error(chanceOutOfRange);
    }
}

std::optional<bool> pigeonhole(const Question& question) {
    requirePositive(question);
    if (question.share > question.people) {
        return false;
    }
    if (question.people > question.days * (question.share - 1)) {
        return true;
    }
    return {};
}

void requireWithinLimits(const Question& question) {
    if (hasTooManyDays(question)) {
        throw Error(tooManyDays);
    }
    if (question.share > 2 && question.people > mostPeople) {
        refuseTooManyPeople();
    }
}

void refuseTooManyPeople() {
    throw Error(tooManyPeople);
}

bool isCountable(const Question& question) {
    if (hasTooManyDays(question) || question.people > mostPeople) {
        return false;
    }
    const Count steps = question.share * question.people * question.people;
    return steps.convert_to<double>() * std::log2(question.days.convert_to<double>()) <=
           mostCountingWork;
}

void requireCountable(const Question& question) {
    requireWithinLimits(question);
    if (!isCountable(question)) {
        throw Error(fractionTooLong);
    }
}

} // namespace napkin::birthday::detail
