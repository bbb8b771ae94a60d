#pragma once

#include "engine/sprouts/solver/detail/expander.h"

namespace napkin::sprouts::detail {

/// One thread of a depth-first proof-number search over couples of a part and a heap.
class ProofSearch {
public:
    enum class Company : std::uint8_t { Alone, OtherThreads };

    ProofSearch(Expander& expander, const Heartbeat& heartbeat, Company company)
        : expander_(expander), heartbeat_(heartbeat), company_(company) {}

    /// Returns when the node is settled beside an empty heap. The heartbeat may end it sooner.
    void settle(Node& root);

    /// The share of the replies to the root's most promising option that are settled.
    double progress() const;

private:
    struct Goal {
        Node* node;
        Heap heap;
    };
    /// An option that is still open, from the side of the player who would move next in it.
    struct Lead {
        Costs costs;
        /// The couple to work on, and its own costs.
        Goal goal;
        Costs goalCosts;
        bool isCrowded;
        /// Whether the goal is the whole option, not a step to the value of one of its parts.
        bool isDirect;
    };
    struct Survey;
    struct Step {
        Goal goal;
        double settledShare;
    };

    void search(Goal goal, Costs limit);
    static Survey survey(Goal goal, Costs lastCosts);
    static Lead leadOf(Goal goal);
    static std::optional<Lead> leadOf(const Option& option, Goal parent);
    bool isPathSettled() const;
    bool isPathStale() const;

    Expander& expander_;
    const Heartbeat& heartbeat_;
    Company company_;
    std::vector<Step> path_;
    std::uint32_t expansions_ = 0;
    std::uint32_t expansionsAtRoot_ = 0;
    bool mustReturn_ = false;
};

} // namespace napkin::sprouts::detail
