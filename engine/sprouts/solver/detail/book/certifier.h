#pragma once

#include "engine/sprouts/solver/detail/search/prover.h"

namespace napkin::sprouts::solver_detail {

/// Picks from a prover's knowledge the few values that a checker needs, and searches for any that
/// the prover lacks or has forgotten.
class Certifier {
public:
    /// Builds on these entries, which the prover must know too.
    Certifier(Prover& prover, ValueTable entries, const TaskControl& task)
        : prover_(prover), entries_(std::move(entries)), task_(task) {}

    Outcome certifyOutcome(const Sum& sum);

    /// The first entries, and those that were added.
    const ValueTable& entries() const { return entries_; }

private:
    /// Sums of which any one, once its parts are entries, shows that a position is won.
    using Answers = std::vector<Sum>;

    Heap certifyValue(Key part);
    void certifyParts(const Sum& sum);
    void addQuestion(const Sum& won, std::vector<Answers>& questions);
    void addQuestion(Key part, Heap heap, bool mayBeEntry, std::vector<Answers>& questions);
    void certifyAnswers(std::vector<Answers> questions);
    const Sum& cheapestAnswer(std::span<const Answers> questions);
    float sizeOfProof(Key part);

    Prover& prover_;
    ValueTable entries_;
    const TaskControl& task_;
    Heartbeat heartbeat_ = [this] { task_.throwIfStopped(); };
    Budget unlimited_;
};

} // namespace napkin::sprouts::solver_detail
