#include "ui/dice/analysis.h"

#include "engine/dice/notation.h"

namespace napkin::ui {

Reading readQuestion(const DiceQuestion& question, const Work& work) {
    const dice::Roll typed = dice::readRoll(question.text);
    const dice::Roll roll = question.critical ? dice::criticalHit(typed) : typed;
    return {roll, dice::momentsOf(roll.whole(), work)};
}

Analysis analyse(const dice::Roll& roll, const dice::Allowance& allowance, const Work& work) {
    Analysis analysis{roll};
    for (const dice::Part& part : roll.parts) {
        analysis.answers.push_back(dice::rankAnswers(part.sum, allowance, work));
        if (analysis.answers.back().empty()) {
            return {roll, {}, dice::waysOut(roll, allowance, work)};
        }
    }
    return analysis;
}

dice::Roll replaced(dice::Roll original, const std::vector<dice::Answer>& answers) {
    for (std::size_t part = 0; part < answers.size(); ++part) {
        original.parts[part].sum = answers[part].sum;
    }
    return original;
}

} // namespace napkin::ui
