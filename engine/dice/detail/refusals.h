#pragma once

#include "engine/common/error.h"

/// Every reason for which the dice engine refuses input.
namespace napkin::dice::detail::refusal {

// Limits
inline constexpr auto tooLong = ErrorKind("dice.too-long", "This is more than %1 characters.");
inline constexpr auto tooManyDice = ErrorKind("dice.too-many-dice", "This is more than %1 dice.");
inline constexpr auto tooManySides =
    ErrorKind("dice.too-many-sides", "This die has more than %1 sides.");
inline constexpr auto tooDeep = ErrorKind("dice.too-deep", "This is more than %1 nested brackets.");
inline constexpr auto tooManyTotals =
    ErrorKind("dice.too-many-totals", "This roll spans more than a million possible totals.");
inline constexpr auto tooManyInKeep =
    ErrorKind("dice.too-many-in-keep", "This is more than %1 dice in a keep or drop.");
inline constexpr auto numberTooLarge =
    ErrorKind("dice.number-too-large", "This makes a number of more than a million million.");
inline constexpr auto badBudget = ErrorKind("dice.budget", "The budget must be from 1 to %1 dice.");
inline constexpr auto divisionTooFine = ErrorKind(
    "dice.division-too-fine", "This divisor is too large to work out exactly for these dice.");
inline constexpr auto searchTooLarge = ErrorKind(
    "dice.search-too-large",
    "These multipliers are too large to search. Leave them out and multiply the total instead.");

// Text
inline constexpr auto notUtf8 = ErrorKind("dice.not-utf8", "This text is not UTF-8.");
inline constexpr auto empty = ErrorKind("dice.empty", "There is no roll here. Try 8d6+4.");
inline constexpr auto unexpected =
    ErrorKind("dice.unexpected", "“%1” is not understood at this place.");
inline constexpr auto lookAlike =
    ErrorKind("dice.look-alike", "“%1” has a letter in place of a digit. Did you mean %2?");
inline constexpr auto ruleInWords =
    ErrorKind("dice.rule-in-words", "“%1” would change the roll. Write that in signs, as in "
                                    "8d6/2, 2d6*2, 2d20kh1 or 2d6ro1.");
inline constexpr auto signAfterName = ErrorKind(
    "dice.sign-after-name", "“%1” could be a name or part of the sum. Put a colon after a name, as "
                            "in Fireball: 8d6, or write the number that it stands for.");
inline constexpr auto secondRoll =
    ErrorKind("dice.second-roll",
              "This text has a second roll, “%1”. Keep only the part with the roll that you want.");
inline constexpr auto leftOver =
    ErrorKind("dice.left-over", "The number %1 is left over. Is a sign missing before it?");
inline constexpr auto numberInRemark =
    ErrorKind("dice.number-in-remark", "“%1” stands in a remark and would not be counted.");
inline constexpr auto notWhole = ErrorKind(
    "dice.not-whole", "“%1” is not a plain whole number. Write 1080 for 1.080, or *3/2 for *1.5.");

// Arithmetic
inline constexpr auto endsAfterSign =
    ErrorKind("dice.ends-after-sign", "The roll ends after a sign.");
inline constexpr auto unclosed = ErrorKind("dice.unclosed", "This bracket is never closed.");
inline constexpr auto diceTimesDice =
    ErrorKind("dice.dice-times-dice", "Dice times dice is not supported.");
inline constexpr auto divisionByDice =
    ErrorKind("dice.division-by-dice", "Dividing by dice is not supported.");
inline constexpr auto divisionByZero =
    ErrorKind("dice.division-by-zero", "Nothing can be divided by zero.");
inline constexpr auto divisionOfTypes = ErrorKind(
    "dice.division-of-types", "Divide each damage type by itself, as in 8d6/2 fire + 4d6/2 cold.");
inline constexpr auto factorAfterType =
    ErrorKind("dice.factor-after-type", "“%1” could be meant for the whole sum or for its last "
                                        "term. Use brackets, as in (10d6+40)/2 force.");
inline constexpr auto criticalRange = ErrorKind(
    "dice.critical-range", "“%1” is a critical range or multiplier, not arithmetic. Leave it out.");
inline constexpr auto wrongAverage = ErrorKind(
    "dice.wrong-average", "%1 is not the average of %2. To multiply or add, write the sign.");

// Pools
inline constexpr auto noDice = ErrorKind("dice.no-dice", "A throw needs at least one die.");
inline constexpr auto noSides =
    ErrorKind("dice.no-sides", "The number of sides is missing, as in d6.");
inline constexpr auto tooFewSides =
    ErrorKind("dice.too-few-sides", "A die needs at least two sides.");
inline constexpr auto noFace = ErrorKind("dice.no-face", "A face must follow “%1”.");
inline constexpr auto bareReroll = ErrorKind(
    "dice.bare-reroll", "Rollers disagree on r. Write ro to reroll once or rr to keep rerolling.");
inline constexpr auto bareComparison =
    ErrorKind("dice.bare-comparison", "Rollers disagree on %1. Write %1=%2 or %1=%3.");
inline constexpr auto explosionTest =
    ErrorKind("dice.explosion-test", "Dice explode only on their highest face. To count "
                                     "successes as well, write cs, as in 6d6!cs>=5.");
inline constexpr auto explodingKeep = ErrorKind(
    "dice.exploding-keep", "Rollers disagree on keeping or dropping exploding dice. Use only one.");
inline constexpr auto ruleOrder =
    ErrorKind("dice.rule-order", "Write each rule once, in this order: reroll, explode, keep or "
                                 "drop, count successes.");
inline constexpr auto everyFaceRerolled =
    ErrorKind("dice.every-face-rerolled", "Every face would be rerolled.");
inline constexpr auto endlessExplosion =
    ErrorKind("dice.endless-explosion", "These dice would explode for ever.");
inline constexpr auto badKeep = ErrorKind("dice.keep", "From 1 to %1 of these dice must be kept.");

// Faces keyed in
inline constexpr auto noSuchFace = ErrorKind("dice.no-such-face", "A %1 cannot show “%2”.");
inline constexpr auto tooManyFaces =
    ErrorKind("dice.too-many-faces", "There are more faces here than dice.");

} // namespace napkin::dice::detail::refusal
