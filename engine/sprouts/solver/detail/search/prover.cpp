#include "engine/sprouts/solver/detail/search/prover.h"

#include "engine/sprouts/solver/detail/search/proof_search.h"

#include <future>
#include <ranges>
#include <thread>
#include <utility>

namespace napkin::sprouts::solver_detail {
namespace {

using Threading = ProofSearch::Threading;

/// Unwinds one thread's search.
struct Interrupted {};

/// Calls `check` once in so many beats, which keeps the clock and shared memory off the hot path.
constexpr std::int64_t beatsPerCheck = 64;

/// A search gets this many steps on its own before the other threads are worth starting.
constexpr std::int64_t stepsBeforeHelp = 4 * beatsPerCheck;
constexpr std::int64_t stepsPerReport = 256 * beatsPerCheck;

/// Shorter searches are not worth going through the book for.
constexpr std::int64_t stepsBeforePrecedentsOfBook = 100'000;

Heartbeat heartbeatOf(std::function<void()> check) {
    return [check = std::move(check), beats = 0]() mutable {
        if (++beats == beatsPerCheck) {
            beats = 0;
            check();
        }
    };
}

/// Threads that search beside the caller until the root is settled or this object goes.
class Helpers {
public:
    ~Helpers() { dismissed_ = true; }

    void start(std::span<Expander> expanders, Node& root) {
        for (Expander& expander : expanders) {
            threads_.push_back(std::async(std::launch::async, [&] { help(expander, root); }));
        }
    }

private:
    /// A failure here needs no report: the caller can prove everything alone.
    void help(Expander& expander, Node& root) const {
        const Heartbeat heartbeat = heartbeatOf([this] {
            if (dismissed_) {
                throw Interrupted();
            }
        });
        ProofSearch(expander, heartbeat, Threading::Parallel).settle(root);
    }

    std::atomic<bool> dismissed_{false};
    std::vector<std::future<void>> threads_;
};

} // namespace

Prover::Prover(Variant variant, const ProofBook* book, unsigned threads, std::size_t memoryBytes)
    : variant_(variant), book_(book), memoryBytes_(memoryBytes),
      trees_(book != nullptr ? book->makeTrees() : std::make_shared<ReducedTrees>()),
      precedents_(memoryBytes / 1024), graph_(std::make_unique<Graph>()),
      conventions_(threads > 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U)) {
    const ConventionSettings settings{book != nullptr ? &book->pendants()
                                                      : &shippedPendants(variant),
                                      memoryBytes / 16 / conventions_.size(), &precedents_};
    std::ranges::generate(conventions_, [&] { return makeConvention(variant, trees_, settings); });
    makeExpanders();
}

Sum Prover::sumOf(const Sum& lands, const TaskControl& task) {
    return convention().sumOf(lands, [&] { task.throwIfStopped(); });
}

std::optional<Sum> Prover::simplified(const Sum& sum, Index mostLivesToStudy, Budget& budget,
                                      const TaskControl& task) {
    struct OutOfRoom {};
    const Heartbeat heartbeat = heartbeatOf([&] {
        task.throwIfStopped();
        budget.spend(beatsPerCheck);
        if (budget.isSpent()) {
            throw Interrupted();
        }
        // Past this, shrinking would drop what was learnt.
        if (convention().cachedBytes() > memoryBytes_ / 8) {
            throw OutOfRoom();
        }
    });
    try {
        return convention().simplified(sum, mostLivesToStudy, heartbeat);
    } catch (const OutOfRoom&) {
        return convention().simplified(sum, 0, {});
    } catch (const Interrupted&) {
        return std::nullopt;
    }
}

std::optional<Heap> Prover::knownValue(Key part) {
    const Node* node = expanders_.front().find(part);
    const Heap value = node != nullptr ? node->value.load() : Node::noValue;
    return value == Node::noValue ? std::nullopt : std::optional(value);
}

std::optional<Outcome> Prover::knownOutcome(const Sum& sum) {
    Heap heap = sum.heap;
    const Node* open = nullptr;
    for (std::size_t part = 0; part < sum.size(); ++part) {
        const Node* node = expanders_.front().find(sum[part]);
        if (node == nullptr || (node->value == Node::noValue && open != nullptr)) {
            return std::nullopt;
        }
        if (node->value == Node::noValue) {
            open = node;
        } else {
            heap ^= node->value;
        }
    }
    if (open != nullptr) {
        return open->isWonBeside(heap) ? std::optional(Outcome::Win) : std::nullopt;
    }
    return heap == 0 ? Outcome::Loss : Outcome::Win;
}

Guess Prover::guessAt(const Sum& open) {
    Heap heap = open.heap;
    std::vector<const Node*> openParts;
    for (const Key part : open.parts()) {
        if (const Node& node = expanders_.front().nodeFor(part); node.value == Node::noValue) {
            openParts.push_back(&node);
        } else {
            heap ^= node.value;
        }
    }
    std::ranges::stable_sort(openParts, {}, [](const Node* part) { return part->forecast.cost; });
    return guessAtSum(openParts, heap, convention().constants());
}

bool Prover::isLostByBook(const Sum& sum) {
    if (book_ == nullptr) {
        return false;
    }
    // In misère play, such a land is a tree.
    const auto isAtHand = [this](Key part) {
        return book_->entries().valueOf(part) ||
               (variant_ == Variant::Normal && livesOf(part) < mostLivesOfPendant);
    };
    const std::vector<Key> parts = sum.parts();
    if (!std::ranges::all_of(parts, isAtHand)) {
        return false;
    }
    Heap heap = sum.heap;
    for (const Key part : parts) {
        Budget endless;
        heap ^= searchValue(part, endless, {}).value();
    }
    return heap == 0;
}

std::optional<Outcome> Prover::searchOptions(std::span<const Sum> options, Budget& budget,
                                             const TaskControl& task) {
    double progress = 0;
    const TaskControl steady{task.stop, [&](double share) {
                                 progress = std::max(progress, share);
                                 task.report(progress);
                             }};
    for (;;) {
        task.throwIfStopped();
        if (isFull() || retiredGraph_) {
            shrinkTo(memoryBytes_ / 6, task);
        }
        const std::optional<Outcome> outcome = searchUntilFull(options, budget, steady);
        if (outcome || budget.isSpent()) {
            return outcome;
        }
    }
}

std::optional<Outcome> Prover::searchOutcome(const Sum& sum, Budget& budget,
                                             const TaskControl& task) {
    const std::optional<Outcome> before = searchOptions({&sum, 1}, budget, task);
    if (!before) {
        return std::nullopt;
    }
    return before == Outcome::Win ? Outcome::Loss : Outcome::Win;
}

std::optional<Heap> Prover::searchValue(Key part, Budget& budget, const TaskControl& task) {
    for (Heap heap = 0; !knownValue(part); ++heap) {
        if (!searchOutcome(Sum(part, heap), budget, task)) {
            break;
        }
    }
    return knownValue(part);
}

std::size_t Prover::bytes() const {
    const std::size_t retired = retiredGraph_ ? retiredGraph_->bytes() : 0;
    return graph_->bytes() + retired + conventions_.front()->cachedBytes();
}

void Prover::shrinkTo(std::size_t mostBytes, const TaskControl& task) {
    if (!retiredGraph_) {
        auto smaller = std::make_unique<Graph>();
        graph_->copyBestTo(*smaller, mostBytes, task);
        retiredGraph_ = std::exchange(graph_, std::move(smaller));
        makeExpanders();
    }
    retiredGraph_->dismantle(task);
    retiredGraph_.reset();
    if (convention().cachedBytes() > mostBytes) {
        convention().dropCaches();
    }
}

std::optional<Outcome> Prover::searchUntilFull(std::span<const Sum> options, Budget& budget,
                                               const TaskControl& task) {
    Node root;
    Helpers helpers;
    std::int64_t steps = 0;
    Heartbeat heartbeat = [&] { task.throwIfStopped(); };
    expanders_.front().expandTo(root, options, heartbeat);
    ProofSearch search(expanders_.front(), heartbeat,
                       expanders_.size() > 1 ? Threading::Parallel : Threading::Single);
    heartbeat = heartbeatOf([&] {
        task.throwIfStopped();
        steps += beatsPerCheck;
        budget.spend(beatsPerCheck);
        if (budget.isSpent() || isFull()) {
            throw Interrupted();
        }
        noteMorePrecedentsOfBook();
        if (steps == stepsBeforeHelp) {
            helpers.start(std::span(expanders_).subspan(1), root);
        }
        steps_ += beatsPerCheck;
        if (steps_ % stepsPerReport == 0) {
            report(search, task);
        }
    });
    try {
        search.settle(root);
    } catch (const Interrupted&) {
        search.windUp();
        return std::nullopt;
    } catch (const TooManyMoves&) {
        if (budget.isUnlimited()) {
            throw;
        }
        budget.steps = 0;
        return std::nullopt;
    }
    return root.isWonBeside(0) ? Outcome::Win : Outcome::Loss;
}

void Prover::report(const ProofSearch& search, const TaskControl& task) const {
    const SearchReport report{.mainLine = search.mainLine(), .steps = steps_, .bytes = bytes()};
    double share = 0;
    for (const auto& [settled, options] : report.mainLine | std::views::take(3)) {
        share = std::max(share, static_cast<double>(settled) / static_cast<double>(options + 1));
    }
    task.report(share);
    if (listener_) {
        listener_(report);
    }
}

/// The search waits for this, so it goes a few entries at a time.
void Prover::noteMorePrecedentsOfBook() {
    if (book_ == nullptr || steps_ < stepsBeforePrecedentsOfBook) {
        return;
    }
    const std::size_t end =
        std::min(entriesNotedAsPrecedents_ + std::size_t{beatsPerCheck}, book_->entries().size());
    for (; entriesNotedAsPrecedents_ < end; ++entriesNotedAsPrecedents_) {
        const auto [part, value] = book_->entries()[entriesNotedAsPrecedents_];
        convention().notePrecedent(part, value);
    }
}

void Prover::makeExpanders() {
    expanders_.clear();
    for (const std::unique_ptr<Convention>& each : conventions_) {
        expanders_.emplace_back(*each, *graph_, book_ != nullptr ? &book_->entries() : nullptr);
    }
}

/// Leaves room for the copy that shrinking makes.
bool Prover::isFull() const {
    return bytes() > memoryBytes_ / 4 * 3;
}

} // namespace napkin::sprouts::solver_detail
