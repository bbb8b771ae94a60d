#pragma once

#include "engine/sprouts/solver/detail/search/expander.h"
#include "engine/sprouts/solver/detail/search/guesses.h"
#include "engine/sprouts/solver/solver.h"

namespace napkin::sprouts::solver_detail {

/// One thread of a depth-first proof-number search over couples of a part and a heap.
class ProofSearch {
public:
    enum class Threading : std::uint8_t { Single, Parallel };

    ProofSearch(Expander& expander, const Heartbeat& heartbeat, Threading threading)
        : expander_(expander), constants_(expander.constants()), heartbeat_(heartbeat),
          threading_(threading) {}

    /// Returns when the node is settled beside an empty heap. The heartbeat may end it sooner.
    void settle(Node& root);

    /// Brings the proof numbers up to date on the path where the heartbeat ended the search.
    void windUp();

    /// From the root to where the search stands.
    std::vector<SearchReport::Level> mainLine() const;

private:
    struct Goal {
        Node* node;
        Heap heap;
    };
    /// An option that is still open, from the side of the player who would move next in it.
    struct OpenOption {
        Guess guess;
        /// The couple to work on, and its own numbers.
        Goal goal;
        ProofNumbers goalNumbers;
        bool isCrowded;
        /// Whether the goal is the whole option, not a step to the value of one of its parts.
        bool isDirect;
        /// What the price of its loss is divided by: more if other options need that proof too, and
        /// less if it has long resisted.
        float appeal = 1;
    };
    struct OptionSummary;
    struct Step {
        Goal goal;
        SearchReport::Level level;
    };

    void search(Goal goal, ProofNumbers limit);
    OptionSummary summarize(Goal goal, ProofNumbers lastNumbers) const;
    OpenOption openOptionOf(Goal goal) const;
    std::optional<OpenOption> openOptionOf(const Option& option, Goal parent) const;
    OpenOption stepToFirstOf(std::span<Node* const> parts, Heap heap) const;
    bool isPathSettled() const;
    bool isPathStale() const;

    Expander& expander_;
    const SearchConstants& constants_;
    const Heartbeat& heartbeat_;
    Threading threading_;
    std::vector<Step> path_;
    /// Of the option at hand, and kept only to spare allocations.
    mutable std::vector<Node*> openParts_;
    std::uint32_t moves_ = 0;
    std::uint32_t expansions_ = 0;
    std::uint32_t expansionsAtRoot_ = 0;
    bool mustReturn_ = false;
};

} // namespace napkin::sprouts::solver_detail
