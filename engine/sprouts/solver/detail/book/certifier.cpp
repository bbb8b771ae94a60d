#include "engine/sprouts/solver/detail/book/certifier.h"

#include <cmath>
#include <map>
#include <ranges>

namespace napkin::sprouts::solver_detail {

Outcome Certifier::certifyOutcome(const Sum& sum) {
    const Outcome outcome = prover_.searchOutcome(sum, unlimited_, task_).value();
    if (outcome == Outcome::Win) {
        std::vector<Answers> questions;
        addQuestion(sum, questions);
        certifyAnswers(std::move(questions));
    } else {
        certifyParts(sum);
    }
    return outcome;
}

Heap Certifier::certifyValue(Key part) {
    if (const std::optional<Heap> value = entries_.valueOf(part)) {
        return *value;
    }
    const Heap value = prover_.searchValue(part, unlimited_, task_).value();
    std::vector<Answers> questions;
    for (Heap smaller = 0; smaller < value; ++smaller) {
        addQuestion(part, smaller, false, questions);
    }
    for (Sum& option : optionsOf(prover_.convention(), part, heartbeat_)) {
        option.heap ^= value;
        addQuestion(option, questions);
    }
    certifyAnswers(std::move(questions));
    entries_.add(part, value);
    return value;
}

void Certifier::certifyParts(const Sum& sum) {
    for (const Key part : sum.parts()) {
        certifyValue(part);
    }
}

/// Needs the values of all parts but the hardest, where a winning move will do.
void Certifier::addQuestion(const Sum& won, std::vector<Answers>& questions) {
    std::vector<Key> parts = won.parts();
    if (parts.empty()) {
        return;
    }
    std::ranges::sort(parts, {}, [&](Key part) {
        return std::tuple(!entries_.valueOf(part), !prover_.knownValue(part), sizeOfProof(part),
                          part);
    });
    const Key hardest = parts.back();
    parts.pop_back();
    Heap heap = won.heap;
    for (const Key part : parts) {
        heap ^= certifyValue(part);
    }
    if (!entries_.valueOf(hardest)) {
        addQuestion(hardest, heap, true, questions);
    }
}

/// Adds nothing if the entries already hold an answer.
void Certifier::addQuestion(Key part, Heap heap, bool mayBeEntry, std::vector<Answers>& questions) {
    std::vector<Sum> options;
    bool isAnswered = false;
    const auto keep = [&](const Sum& option) {
        isAnswered = entries_.valueOf(option) == heap;
        options.push_back(option);
        options.back().heap ^= heap;
        return !isAnswered;
    };
    prover_.convention().forEachOption(part, keep, heartbeat_);
    if (isAnswered) {
        return;
    }
    Answers& answers = questions.emplace_back();
    const auto isLost = [&](const Sum& sum) { return prover_.knownOutcome(sum) == Outcome::Loss; };
    // With no winning move, the win lies in making the heap smaller.
    if (!std::ranges::any_of(options, isLost) && prover_.knownValue(part).value_or(heap) >= heap) {
        prover_.searchOptions(options, unlimited_, task_);
    }
    std::ranges::copy_if(options, std::back_inserter(answers), isLost);
    if (answers.empty() || (mayBeEntry && prover_.knownValue(part))) {
        answers.emplace_back(part, 0);
    }
}

/// Takes the answers that have no rival, and then always the one that serves most for its cost.
void Certifier::certifyAnswers(std::vector<Answers> questions) {
    for (const Answers& answers : questions) {
        if (answers.size() == 1) {
            certifyParts(answers.front());
        }
    }
    const auto isCertified = [&](const Sum& sum) { return entries_.valueOf(sum).has_value(); };
    for (;;) {
        std::erase_if(questions, [&](const Answers& answers) {
            return std::ranges::any_of(answers, isCertified);
        });
        if (questions.empty()) {
            return;
        }
        certifyParts(cheapestAnswer(questions));
    }
}

const Sum& Certifier::cheapestAnswer(std::span<const Answers> questions) {
    const auto answers = questions | std::views::join;
    std::map<Key, float> uses;
    for (const Sum& answer : answers) {
        for (const Key part : answer.parts()) {
            ++uses[part];
        }
    }
    return *std::ranges::min_element(answers, {}, [&](const Sum& answer) {
        float cost = 0;
        for (const Key part : answer.parts()) {
            if (!entries_.valueOf(part)) {
                cost += sizeOfProof(part) / (uses[part] * uses[part]);
            }
        }
        return cost;
    });
}

/// Only for comparing. Few lands have a high nimber, so its proof can seldom rest on sums of small
/// lands, and plays out much of the game.
float Certifier::sizeOfProof(Key part) {
    const int value = prover_.knownValue(part).value_or(0);
    return std::ldexp(prover_.convention().movesOf(part), std::max(value - 1, 0));
}

} // namespace napkin::sprouts::solver_detail
