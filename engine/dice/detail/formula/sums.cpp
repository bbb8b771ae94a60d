#include "engine/dice/detail/formula/sums.h"

namespace napkin::dice::detail {
namespace {

Division generalised(const Quotient& quotient) {
    return {detail::generalised(quotient.dividend), quotient.divisor};
}

std::optional<Term> asTerm(const Addend& addend) {
    if (const auto* dice = std::get_if<Dice>(&addend.value)) {
        if (const auto pool = asPool(*dice)) {
            return Term{*pool, addend.multiplier};
        }
    } else if (const auto* division = std::get_if<Division>(&addend.value)) {
        if (const auto dividend = asSum(division->dividend)) {
            return Term{Quotient{*dividend, division->divisor}, addend.multiplier};
        }
    }
    return std::nullopt;
}

} // namespace

Dice generalised(const Pool& pool) {
    Dice dice{.count = pool.count,
              .rolledCount = std::nullopt,
              .sides = pool.sides,
              .fudge = pool.fudge,
              .keep = pool.keep,
              .success = pool.success};
    if (pool.reroll) {
        dice.rerolled = {pool.reroll->when};
        dice.rerollsOnce = pool.reroll->onlyOnce;
    }
    if (pool.explodes) {
        dice.explosion = Explosion{{FaceTest::Kind::Equal, pool.highestFace()}};
    }
    return dice;
}

Formula generalised(const Sum& sum) {
    Formula formula = constant(sum.constant);
    for (const Term& term : sum.terms) {
        const auto widen = [&](const auto& value) {
            return Addend{generalised(value), term.multiplier};
        };
        formula.addends.push_back(std::visit(widen, term.value));
    }
    return formula;
}

Parts generalised(const Roll& roll) {
    Parts parts;
    for (const auto& [sum, damageType] : roll.parts) {
        parts.push_back({generalised(sum), damageType});
    }
    return parts;
}

std::optional<Pool> asPool(const Dice& dice) {
    Pool pool{dice.count, dice.sides,  dice.fudge, {}, dice.explosion.has_value(),
              dice.keep,  dice.success};
    if (!dice.rerolled.empty()) {
        pool.reroll = {dice.rerolled.front(), dice.rerollsOnce};
    }
    return generalised(pool) == dice ? std::optional(pool) : std::nullopt;
}

std::optional<Sum> asSum(const Formula& formula) {
    Sum sum{{}, formula.constant};
    for (const Addend& addend : formula.addends) {
        std::optional<Term> term = asTerm(addend);
        if (!term) {
            return std::nullopt;
        }
        sum.terms.push_back(std::move(*term));
    }
    return sum;
}

std::optional<Roll> asRoll(const Parts& parts) {
    Roll roll;
    for (const auto& [formula, damageType] : parts) {
        std::optional<Sum> sum = asSum(formula);
        if (!sum) {
            return std::nullopt;
        }
        roll.parts.push_back({std::move(*sum), damageType});
    }
    return roll;
}

} // namespace napkin::dice::detail
