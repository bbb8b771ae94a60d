#include "engine/dice/notation.h"

#include <cstdlib>

namespace napkin::dice {
namespace {

struct Signs {
    const char* plus;
    const char* minus;
    const char* negative;
    const char* times;
    const char* over;
};

Signs signsOf(Spelling spelling) {
    return spelling == Spelling::Compact ? Signs{"+", "-", "-", "*", "/"}
                                         : Signs{" + ", " − ", "−", " × ", " ÷ "};
}

std::string spellTest(FaceTest test, const char* equalSign) {
    const char* inequality = test.kind == FaceTest::Kind::AtMost ? "<=" : ">=";
    return (test.kind == FaceTest::Kind::Equal ? equalSign : inequality) +
           std::to_string(test.face);
}

std::string spellPool(const Pool& pool) {
    std::string text =
        std::to_string(pool.count) + 'd' + (pool.fudge ? "F" : std::to_string(pool.sides));
    if (pool.reroll) {
        text += (pool.reroll->onlyOnce ? "ro" : "rr") + spellTest(pool.reroll->when, "");
    }
    if (pool.explodes) {
        text += '!';
    }
    if (pool.keep) {
        text += (pool.keep->highest ? "kh" : "kl") + std::to_string(pool.keep->count);
    }
    if (pool.success) {
        text +=
            pool.explodes ? "cs" + spellTest(*pool.success, "=") : spellTest(*pool.success, "cs=");
    }
    return text;
}

std::string bracketed(const std::string& text) {
    return '(' + text + ')';
}

std::string spellQuotient(const Quotient& quotient, Spelling spelling) {
    const Sum& dividend = quotient.dividend;
    const bool bare = spelling == Spelling::Readable && dividend.terms.size() == 1 &&
                      dividend.terms.front().multiplier == 1 && dividend.constant == 0;
    const std::string text = spell(dividend, spelling);
    return (bare ? text : bracketed(text)) + signsOf(spelling).over +
           std::to_string(quotient.divisor);
}

bool looksLikeThreat(const Term& term) {
    const Total divisor = std::get<Quotient>(term.value).divisor;
    return divisor > 10 && divisor < 20;
}

void appendSigned(std::string& text, bool negative, const std::string& item, const Signs& signs) {
    if (!text.empty()) {
        text += negative ? signs.minus : signs.plus;
    } else if (negative) {
        text += signs.negative;
    }
    text += item;
}

void appendSum(std::string& text, const Sum& sum, Spelling spelling) {
    const Signs signs = signsOf(spelling);
    for (const Term& term : sum.terms) {
        const auto* pool = std::get_if<Pool>(&term.value);
        std::string item =
            pool ? spellPool(*pool) : spellQuotient(std::get<Quotient>(term.value), spelling);
        // A leading minus would be read before the rounding, and "/19-20" as a critical range.
        const bool precedesTwenty = sum.constant == -20 && &term == &sum.terms.back();
        if (!pool &&
            ((term.multiplier < 0 && text.empty()) || (precedesTwenty && looksLikeThreat(term)))) {
            item = bracketed(item);
        }
        if (std::abs(term.multiplier) != 1) {
            item += signs.times + std::to_string(std::abs(term.multiplier));
        }
        appendSigned(text, term.multiplier < 0, item, signs);
    }
    if (sum.constant != 0 || sum.terms.empty()) {
        appendSigned(text, sum.constant < 0, std::to_string(std::abs(sum.constant)), signs);
    }
}

} // namespace

std::string spell(const Sum& sum, Spelling spelling) {
    std::string text;
    appendSum(text, sum, spelling);
    return text;
}

std::string spell(const Roll& roll, Spelling spelling) {
    std::string text;
    for (const auto& [sum, damageType] : roll.parts) {
        if (spelling == Spelling::Compact && !damageType.empty()) {
            const std::string item = bracketed(spell(sum)) + '[' + damageType + ']';
            appendSigned(text, false, item, signsOf(spelling));
        } else {
            appendSum(text, sum, spelling);
            text += damageType.empty() ? "" : ' ' + damageType;
        }
    }
    return text;
}

} // namespace napkin::dice
