#include "engine/sprouts/solver/detail/proof_search.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace napkin::sprouts::detail {
namespace {

constexpr float unlimited = 1e30F;
/// Proofs of different options share most of their work, so all but the dearest count this little.
constexpr float unsharedWork = 0.1F;
/// The search stays with an option until it looks this much dearer than the next best.
constexpr float patience = 1.25F;
/// Before its expansion, a win looks this much cheaper to prove than a loss.
constexpr float winToLossRatio = 0.3F;
/// A nimber may take several tries, where an outcome takes one.
constexpr float valueToOutcomeRatio = 1.4F;
/// How much dearer an option looks while another thread is still listing its moves.
constexpr float expansionPenalty = 3;
/// With other threads at work, the limits along a path are out of date after so many expansions.
constexpr std::uint32_t expansionsPerDescent = 30;

Costs firstGuess(const Node& node) {
    return {winToLossRatio * node.difficulty, node.difficulty};
}

/// How much dearer an option looks while another thread is in it. A lost couple needs all its
/// options, so threads spread out there. A won couple needs one, so there they part only over
/// options that look about equally good.
float crowdingPenalty(Costs parent) {
    const float looksLost = std::min(parent.win / parent.loss, 10.0F);
    return std::max(1.15F, 0.3F * looksLost * looksLost * looksLost);
}

/// Marks a couple as being searched, so that other threads look elsewhere.
class Presence {
public:
    explicit Presence(Couple& couple) : couple_(couple) { ++couple_.threadsInside; }
    ~Presence() { --couple_.threadsInside; }
    Presence(const Presence&) = delete;
    Presence& operator=(const Presence&) = delete;

private:
    Couple& couple_;
};

} // namespace

/// The open options of a couple, summed up.
struct ProofSearch::Survey {
    float penalty = 1;
    std::size_t open = 0;
    Lead best{};
    float bestPrice = unlimited;
    float secondPrice = unlimited;
    float cheapestLoss = unlimited;
    float allWins = 0;
    float dearestWin = 0;

    void add(const Lead& lead) {
        cheapestLoss = std::min(cheapestLoss, lead.costs.loss);
        allWins += lead.costs.win;
        dearestWin = std::max(dearestWin, lead.costs.win);
        float price = lead.costs.loss;
        if (lead.isCrowded) {
            const bool isBeingExpanded = lead.goal.node->options == nullptr;
            price *= isBeingExpanded ? expansionPenalty : penalty;
        }
        if (open++ == 0 || price < bestPrice) {
            secondPrice = std::exchange(bestPrice, price);
            best = lead;
        } else {
            secondPrice = std::min(secondPrice, price);
        }
    }

    Costs costs() const {
        return {std::min(cheapestLoss, unlimited / 2),
                std::min(dearestWin + unsharedWork * (allWins - dearestWin), unlimited / 2)};
    }

    /// How far the best lead's goal may be searched before another lead or the caller is due.
    Costs limitWithin(Costs limit) const {
        const float lossRoom = std::min(limit.win, secondPrice * patience) - best.costs.loss;
        const float winRoom = limit.loss - costs().loss;
        if (best.isDirect) {
            return {best.costs.win + winRoom, best.costs.loss + lossRoom};
        }
        const float room = std::min(lossRoom, winRoom);
        return {best.goalCosts.win + room, best.goalCosts.loss + room};
    }
};

void ProofSearch::settle(Node& root) {
    while (!root.isSettledBeside(0)) {
        path_.clear();
        expansionsAtRoot_ = expansions_;
        search({&root, 0}, {unlimited, unlimited});
    }
}

double ProofSearch::progress() const {
    double share = 0;
    for (const Step& step : std::span(path_).first(std::min<std::size_t>(path_.size(), 3))) {
        share = std::max(share, step.settledShare);
    }
    return share;
}

/// Makes some progress whatever the limit, so the search ends however poor the guesses are.
void ProofSearch::search(Goal goal, Costs limit) {
    Node& node = *goal.node;
    const std::uint32_t expansionsBefore = expansions_;
    Couple& couple = expander_.coupleOf(node, goal.heap, firstGuess(node));
    const Presence presence(couple);
    bool progressed = node.options == nullptr;
    if (progressed) {
        ++expansions_;
        expander_.expand(node, goal.heap, heartbeat_);
        mustReturn_ = isPathSettled();
    }
    path_.push_back({goal, 0});
    while (!node.isSettledBeside(goal.heap)) {
        heartbeat_();
        const Survey options = survey(goal, couple.costs);
        if (node.isSettledBeside(goal.heap)) {
            mustReturn_ = false;
            break;
        }
        if (options.open == 0) {
            node.value = goal.heap;
            break;
        }
        const Costs costs = options.costs();
        couple.costs.store(costs, std::memory_order_relaxed);
        const bool isOverLimit = costs.win >= limit.win || costs.loss >= limit.loss;
        if (progressed && (mustReturn_ || isOverLimit || isPathStale())) {
            break;
        }
        path_.back().settledShare =
            1 - static_cast<double>(options.open) /
                    static_cast<double>(node.options.load()->size() + goal.heap);
        search(options.best.goal, options.limitWithin(limit));
        progressed = true;
    }
    path_.pop_back();
    mustReturn_ = mustReturn_ && isPathSettled();
    node.effort += expansions_ - expansionsBefore;
}

ProofSearch::Survey ProofSearch::survey(Goal goal, Costs lastCosts) {
    Survey options{crowdingPenalty(lastCosts)};
    for (const Option& option : *goal.node->options.load()) {
        if (const std::optional<Lead> lead = leadOf(option, goal)) {
            options.add(*lead);
        }
    }
    for (Heap smaller = 0; smaller < goal.heap; ++smaller) {
        if (!goal.node->isWonBeside(smaller)) {
            options.add(leadOf({goal.node, smaller}));
        }
    }
    return options;
}

ProofSearch::Lead ProofSearch::leadOf(Goal goal) {
    const Couple* couple = goal.node->coupleWith(goal.heap);
    const Costs costs =
        couple != nullptr ? couple->costs.load(std::memory_order_relaxed) : firstGuess(*goal.node);
    return {costs, goal, costs, couple != nullptr && couple->threadsInside > 0, true};
}

/// An option whose parts all have values is recorded in the parent instead.
std::optional<ProofSearch::Lead> ProofSearch::leadOf(const Option& option, Goal parent) {
    Heap heap = option.heap;
    Node* hardest = nullptr;
    std::optional<Lead> easiest;
    float valuesCost = 0;
    for (Node* part : option.parts()) {
        if (const Heap value = part->value; value != Node::noValue) {
            heap ^= value;
            continue;
        }
        if (hardest != nullptr) {
            if (hardest->leastOpenHeap() == Node::heapLimit) {
                throw std::overflow_error("A land's nimber is above 63.");
            }
            const Lead step = leadOf({hardest, hardest->leastOpenHeap()});
            valuesCost += valueToOutcomeRatio *
                          std::min(step.costs.loss, step.costs.win + hardest->difficulty);
            easiest = easiest.value_or(step);
        }
        hardest = part;
    }
    if (hardest == nullptr) {
        parent.node->markWonBeside(heap);
        return std::nullopt;
    }
    heap ^= parent.heap;
    if (!easiest) {
        return hardest->isWonBeside(heap) ? std::nullopt : std::optional(leadOf({hardest, heap}));
    }
    const Lead last = leadOf({hardest, hardest->leastOpenHeap()});
    easiest->costs = {valuesCost + last.costs.win, valuesCost + last.costs.loss};
    easiest->isDirect = false;
    return easiest;
}

/// Another thread may have made this one's work pointless.
bool ProofSearch::isPathSettled() const {
    return std::ranges::any_of(
        path_, [](const Step& step) { return step.goal.node->isSettledBeside(step.goal.heap); });
}

bool ProofSearch::isPathStale() const {
    return company_ == Company::OtherThreads &&
           expansions_ - expansionsAtRoot_ >= expansionsPerDescent;
}

} // namespace napkin::sprouts::detail
