#pragma once

#include "engine/birthday/question.h"

#include <optional>

namespace napkin::birthday::detail {

void requirePositive(const Count& count);
void requirePositive(const Question& question);
void requireChance(const Fraction& chance);

/// Whether sharing is certain, where it is certain or impossible. Refuses numbers below 1.
std::optional<bool> pigeonhole(const Question& question);

/// The limits of a decimal.
void requireWithinLimits(const Question& question);
[[noreturn]] void refuseTooManyPeople();

/// The limit of a fraction.
bool isCountable(const Question& question);
void requireCountable(const Question& question);

} // namespace napkin::birthday::detail
