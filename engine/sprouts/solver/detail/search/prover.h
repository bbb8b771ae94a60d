#pragma once

#include "engine/sprouts/rules/board.h"
#include "engine/sprouts/solver/detail/book/proof_book.h"
#include "engine/sprouts/solver/detail/search/budget.h"
#include "engine/sprouts/solver/detail/search/expander.h"
#include "engine/sprouts/solver/solver.h"

namespace napkin::sprouts::solver_detail {

class ProofSearch;

/// Proves positions of one variant, and remembers its proofs as far as the memory limit allows.
/// It is for one caller at a time, and stays usable after a stop.
class Prover {
public:
    /// Takes the entries of `book`, which may be null, as proven, and simplifies pendants as it
    /// does. 0 threads means one a core.
    Prover(Variant variant, const ProofBook* book, unsigned threads, std::size_t memoryBytes);

    Variant variant() const { return variant_; }
    Convention& convention() { return *conventions_.front(); }
    /// The trees that misère keys refer to.
    ReducedTrees& trees() const { return *trees_; }
    Graph& graph() const { return *graph_; }

    /// Is called many times a second during searches, on the caller's thread.
    void reportTo(std::function<void(const SearchReport&)> listener) {
        listener_ = std::move(listener);
    }

    Sum sumOf(const Sum& lands, const TaskControl& task);

    /// As `Convention::simplified`, and missing if the budget ran out.
    std::optional<Sum> simplified(const Sum& sum, Index mostLivesToStudy, Budget& budget,
                                  const TaskControl& task);

    // What is proven so far.
    std::optional<Heap> knownValue(Key part);
    std::optional<Outcome> knownOutcome(const Sum& sum);
    /// Also takes the few steps that value what has come off a pendant.
    bool isLostByBook(const Sum& sum);

    /// How a sum without a known outcome looks, after the searches so far.
    Guess guessAt(const Sum& open);

    /// Searches until one of the sums is proven lost or all are proven won. The outcome is that of
    /// a player who may move to any of them, and is missing if the budget ran out.
    std::optional<Outcome> searchOptions(std::span<const Sum> options, Budget& budget,
                                         const TaskControl& task);
    std::optional<Outcome> searchOutcome(const Sum& sum, Budget& budget, const TaskControl& task);
    /// In misère play, only for a part that is known to have a value.
    std::optional<Heap> searchValue(Key part, Budget& budget, const TaskControl& task);

    std::size_t bytes() const;
    /// Frees all memory but that of the proofs that cost most.
    void shrinkTo(std::size_t mostBytes, const TaskControl& task);

private:
    void noteMorePrecedentsOfBook();
    void makeExpanders();
    std::optional<Outcome> searchUntilFull(std::span<const Sum> options, Budget& budget,
                                           const TaskControl& task);
    void report(const ProofSearch& search, const TaskControl& task) const;
    bool isFull() const;

    Variant variant_;
    const ProofBook* book_;
    std::size_t memoryBytes_;
    std::function<void(const SearchReport&)> listener_;
    /// Over all searches, so that a run of short ones is reported too.
    std::int64_t steps_ = 0;
    std::shared_ptr<ReducedTrees> trees_;
    Precedents precedents_;
    std::size_t entriesNotedAsPrecedents_ = 0;
    std::unique_ptr<Graph> graph_;
    std::unique_ptr<Graph> retiredGraph_;
    // One of each for every thread.
    std::vector<std::unique_ptr<Convention>> conventions_;
    std::vector<Expander> expanders_;
};

} // namespace napkin::sprouts::solver_detail
