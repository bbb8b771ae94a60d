#include "engine/sprouts/solver/detail/search/proof_search.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace napkin::sprouts::solver_detail {
namespace {

constexpr float unlimited = 1e30F;

/// The factor on an option's price while another thread is in it. A couple that looks lost needs
/// all its options proven, so threads should spread out. One that looks won needs a single option,
/// so threads split up only between options of about equal price.
float crowdingPenalty(ProofNumbers parent) {
    const float looksLost = std::min(parent.win / parent.loss, 10.0F);
    return std::max(1.15F, 0.3F * looksLost * looksLost * looksLost);
}

float sharingOf(const Node& part) {
    static const auto byDemand = [] {
        std::array<float, 256> sharings{1};
        for (std::size_t demand = 1; demand < sharings.size(); ++demand) {
            sharings[demand] =
                std::pow(static_cast<float>(demand), SearchConstants::demandDiscount);
        }
        return sharings;
    }();
    return byDemand[part.demand.load(std::memory_order_relaxed)];
}

float markupOf(const Node& part, const SearchConstants& constants) {
    const std::uint32_t effort = part.effort.load(std::memory_order_relaxed);
    return effort <= constants.effortOfEasyPart
               ? 1
               : std::pow(static_cast<float>(effort) /
                              static_cast<float>(constants.effortOfEasyPart),
                          constants.effortMarkup);
}

float markupOfValue(Heap value) {
    return std::pow(SearchConstants::markupPerNimber, static_cast<float>(value));
}

/// Marks a couple as being searched, so that other threads look elsewhere.
class SearchMark {
public:
    explicit SearchMark(Couple& couple) : couple_(couple) { ++couple_.threadsInside; }
    ~SearchMark() { --couple_.threadsInside; }
    SearchMark(const SearchMark&) = delete;
    SearchMark& operator=(const SearchMark&) = delete;

private:
    Couple& couple_;
};

} // namespace

/// The open options of a couple, summed up.
struct ProofSearch::OptionSummary {
    const SearchConstants& constants;
    float penalty = 1;
    std::size_t open = 0;
    OpenOption best{};
    float bestPrice = unlimited;
    float secondPrice = unlimited;
    float cheapestLoss = unlimited;
    float allWins = 0;
    float hardestWin = 0;
    float chanceThatAllWin = 1;
    // Known once all are added.
    float chanceOfLoss = 0;
    float wariness = 1;

    void add(const OpenOption& candidate) {
        const auto& [numbers, chance] = candidate.guess;
        allWins += numbers.win;
        hardestWin = std::max(hardestWin, numbers.win);
        chanceThatAllWin *= 1 - chance;
        float price = numbers.loss / candidate.appeal;
        cheapestLoss = std::min(cheapestLoss, price);
        if (candidate.isCrowded) {
            const bool isBeingExpanded = candidate.goal.node->options == nullptr;
            price *= isBeingExpanded ? constants.expansionPenalty : penalty;
        }
        if (open++ == 0 || price < bestPrice) {
            secondPrice = std::exchange(bestPrice, price);
            best = candidate;
        } else {
            secondPrice = std::min(secondPrice, price);
        }
    }

    void close(float forecastChanceOfLoss) {
        chanceOfLoss = revisedChanceOfLoss(forecastChanceOfLoss, chanceThatAllWin);
        wariness = std::pow(chanceOfLoss + 0.01F, -constants.lossWariness);
    }

    ProofNumbers numbers() const {
        const float work = hardestWin + constants.unsharedWork * (allWins - hardestWin);
        return {std::min(cheapestLoss, unlimited / 2), std::min(wariness * work, unlimited / 2)};
    }

    /// The thresholds for the best option's goal: past them, another option or the caller is due.
    ProofNumbers limitWithin(ProofNumbers limit) const {
        const ProofNumbers now = best.guess.numbers;
        const float lossRoom =
            best.appeal * std::min(limit.win, secondPrice * constants.patience) - now.loss;
        const float winRoom = (limit.loss - numbers().loss) / wariness;
        if (best.isDirect) {
            return {now.win + winRoom, now.loss + lossRoom};
        }
        const float room = std::min(lossRoom, winRoom);
        return {best.goalNumbers.win + room, best.goalNumbers.loss + room};
    }
};

void ProofSearch::settle(Node& root) {
    while (!root.isSettledBeside(0)) {
        path_.clear();
        expansionsAtRoot_ = expansions_;
        search({&root, 0}, {unlimited, unlimited});
    }
}

void ProofSearch::windUp() {
    for (; !path_.empty(); path_.pop_back()) {
        const Goal goal = path_.back().goal;
        Couple& couple = *goal.node->coupleWith(goal.heap);
        if (const OptionSummary options = summarize(goal, couple.numbers); options.open > 0) {
            couple.note({options.numbers(), options.chanceOfLoss});
        }
    }
}

std::vector<SearchReport::Level> ProofSearch::mainLine() const {
    std::vector<SearchReport::Level> levels;
    for (const Step& step : path_ | std::views::take(SearchReport::mostLevels)) {
        levels.push_back(step.level);
    }
    return levels;
}

/// Makes some progress whatever the limit, so the search ends however poor the guesses are.
void ProofSearch::search(Goal goal, ProofNumbers limit) {
    Node& node = *goal.node;
    const std::uint32_t movesBefore = moves_;
    Couple& couple = expander_.coupleOf(node, goal.heap, guessAt(node, goal.heap, constants_));
    const SearchMark mark(couple);
    bool progressed = node.options == nullptr;
    if (progressed) {
        ++expansions_;
        moves_ += expander_.expand(node, goal.heap, heartbeat_);
        mustReturn_ = isPathSettled();
    }
    path_.push_back({goal, {}});
    while (!node.isSettledBeside(goal.heap)) {
        heartbeat_();
        const OptionSummary options = summarize(goal, couple.numbers);
        if (node.isSettledBeside(goal.heap)) {
            mustReturn_ = false;
            break;
        }
        if (options.open == 0) {
            expander_.recordLoss(node, goal.heap);
            break;
        }
        const ProofNumbers numbers = options.numbers();
        couple.note({numbers, options.chanceOfLoss});
        const bool isOverLimit = numbers.win >= limit.win || numbers.loss >= limit.loss;
        // The caller sees the effort only on return.
        const bool isOverdue = moves_ - movesBefore > constants_.effortOfEasyPart + node.effort / 2;
        if (progressed && (mustReturn_ || isOverLimit || isOverdue || isPathStale())) {
            break;
        }
        const std::size_t all = node.options.load()->size() + goal.heap;
        path_.back().level = {.settled = all - options.open, .options = all};
        search(options.best.goal, options.limitWithin(limit));
        progressed = true;
    }
    path_.pop_back();
    mustReturn_ = mustReturn_ && isPathSettled();
    node.effort += moves_ - movesBefore;
}

ProofSearch::OptionSummary ProofSearch::summarize(Goal goal, ProofNumbers lastNumbers) const {
    OptionSummary options{constants_, crowdingPenalty(lastNumbers)};
    for (const Option& option : *goal.node->options.load()) {
        if (std::optional<OpenOption> candidate = openOptionOf(option, goal)) {
            candidate->appeal =
                sharingOf(*option.parts().back()) / markupOf(*candidate->goal.node, constants_);
            options.add(*candidate);
        }
    }
    for (Heap smaller = 0; smaller < goal.heap; ++smaller) {
        if (!goal.node->isWonBeside(smaller)) {
            options.add(openOptionOf({goal.node, smaller}));
        }
    }
    options.close(goal.node->forecastChanceOfLoss(goal.heap));
    return options;
}

ProofSearch::OpenOption ProofSearch::openOptionOf(Goal goal) const {
    const Couple* couple = goal.node->coupleWith(goal.heap);
    const Guess guess = guessAt(*goal.node, goal.heap, constants_);
    return {guess, goal, guess.numbers, couple != nullptr && couple->threadsInside > 0, true};
}

/// An option whose parts all have values is recorded in the parent instead.
std::optional<ProofSearch::OpenOption> ProofSearch::openOptionOf(const Option& option,
                                                                 Goal parent) const {
    Heap heap = option.heap;
    openParts_.clear();
    for (Node* part : option.parts()) {
        if (const Heap value = part->value; value != Node::noValue) {
            heap ^= value;
        } else {
            openParts_.push_back(part);
        }
    }
    if (openParts_.empty()) {
        parent.node->markWonBeside(heap);
        return std::nullopt;
    }
    heap ^= parent.heap;
    if (Node* only = openParts_.front(); openParts_.size() == 1) {
        return only->isWonBeside(heap) ? std::nullopt : std::optional(openOptionOf({only, heap}));
    }
    const OpenOption easiestFirst = stepToFirstOf(openParts_, heap);
    if (openParts_.size() > 2) {
        return easiestFirst;
    }
    // Only one of two parts needs a value, and a small one with a high nimber can be the dearer.
    std::ranges::reverse(openParts_);
    return std::ranges::min(
        easiestFirst, stepToFirstOf(openParts_, heap), {}, [this](const OpenOption& step) {
            return step.guess.numbers.win * markupOf(*step.goal.node, constants_) *
                   markupOfValue(step.goal.heap);
        });
}

/// Works on the value of the first of several open parts.
ProofSearch::OpenOption ProofSearch::stepToFirstOf(std::span<Node* const> parts, Heap heap) const {
    OpenOption step = openOptionOf({parts.front(), likeliestValue(*parts.front())});
    step.guess = guessAtSum(parts, heap, constants_);
    step.isDirect = false;
    return step;
}

/// Another thread may have made this one's work pointless.
bool ProofSearch::isPathSettled() const {
    return std::ranges::any_of(
        path_, [](const Step& step) { return step.goal.node->isSettledBeside(step.goal.heap); });
}

bool ProofSearch::isPathStale() const {
    return threading_ == Threading::Parallel &&
           expansions_ - expansionsAtRoot_ >= constants_.expansionsPerDescent;
}

} // namespace napkin::sprouts::solver_detail
