#include "engine/sprouts/solver/detail/book/book_checker.h"

#include "engine/common/error.h"
#include "engine/sprouts/solver/detail/book/pendant_classes.h"
#include "engine/sprouts/solver/detail/position/notation.h"
#include "engine/sprouts/solver/detail/search/convention.h"

#include <atomic>
#include <bit>
#include <future>
#include <set>
#include <thread>

namespace napkin::sprouts::solver_detail {
namespace {

constexpr auto unprovenEntry =
    ErrorKind("book.unproven-entry", "The book does not prove its entry %1 with the value %2.");
constexpr auto unprovenPendant =
    ErrorKind("book.unproven-pendant", "The book’s rule for the pendant %1 cannot be proven.");
constexpr auto unprovenStart =
    ErrorKind("book.unproven-start",
              "The book does not prove its result for the %1-spot game. It may be cut short.");

/// Neighbours in a book have like answers, so a thread takes many in a row.
constexpr std::size_t entriesPerTurn = 500;

/// Checks entries for one thread.
class EntryChecker {
public:
    EntryChecker(const ProofBook& book, std::shared_ptr<ReducedTrees> trees,
                 const TaskControl& task)
        : values_(book.entries()),
          convention_(makeConvention(book.header().variant, std::move(trees), {&book.pendants()})),
          heartbeat_([&task] { task.throwIfStopped(); }) {}

    Convention& convention() { return *convention_; }

    /// Every smaller value is reached by a move, and this one by none.
    bool hasValue(Key part, Heap value) {
        std::uint64_t reached = 0;
        open_.clear();
        const auto record = [&](const Sum& option) {
            const std::optional<Heap> own = values_.valueOf(option);
            if (own) {
                reached |= std::uint64_t{1} << *own;
            } else {
                open_.push_back(option);
            }
            return true;
        };
        convention_->forEachOption(part, record, heartbeat_);
        return std::countr_one(reached) == value &&
               std::ranges::all_of(open_, [&](const Sum& option) { return isWon(option, value); });
    }

    bool hasWinner(std::size_t spots, Side winner) {
        const Sum start = convention_->sumOf(startOf(spots), heartbeat_);
        return winner == Side::First ? isWon(start, 0) : values_.valueOf(start) == 0;
    }

private:
    bool isWon(const Sum& sum, Heap heap) {
        heap ^= sum.heap;
        Key open;
        for (std::size_t part = 0; part < sum.size(); ++part) {
            if (const std::optional<Heap> value = values_.valueOf(sum[part])) {
                heap ^= *value;
            } else if (!std::exchange(open, sum[part]).empty()) {
                return false;
            }
        }
        return open.empty() ? heap != 0 : hasMoveTo(open, heap);
    }

    bool hasMoveTo(Key part, Heap value) {
        bool isReached = reached_.valueOf(part) == value;
        const auto goOn = [&](const Sum& option) {
            isReached = values_.valueOf(option) == value;
            return !isReached;
        };
        if (!isReached) {
            convention_->forEachOption(part, goOn, heartbeat_);
        }
        if (isReached) {
            reached_.add(part, value);
        }
        return isReached;
    }

    const ValueTable& values_;
    std::unique_ptr<Convention> convention_;
    Heartbeat heartbeat_;
    std::vector<Sum> open_;
    /// For parts without an entry: the first value that a move was seen to reach.
    ValueTable reached_;
};

void checkPendants(const ProofBook& book, const TaskControl& task) {
    PendantClasses classes(book.header().variant);
    for (const auto& [pendant, equivalent, heap] : book.pendants().rules()) {
        task.throwIfStopped();
        PendantClasses::Play simpler = classes.playOf(equivalent);
        simpler.beside ^= heap;
        if (classes.playOf(pendant) != simpler) {
            throw Error(unprovenPendant, {writeLands(Sum(pendant, 0))});
        }
    }
}

} // namespace

void checkBook(const ProofBook& book, const TaskControl& task) {
    checkPendants(book, task);
    const ValueTable& entries = book.entries();
    const std::shared_ptr<ReducedTrees> trees = book.makeTrees();
    // Small parts first, since a wrong value also spoils the proofs that rest on it.
    using Faults = std::set<std::pair<float, std::size_t>>;
    std::atomic<std::size_t> next = 0;
    const auto checkShare = [&](const TaskControl& ownTask) {
        const auto checker = std::make_unique<EntryChecker>(book, trees, ownTask);
        Faults faults;
        for (std::size_t first = 0; (first = next.fetch_add(entriesPerTurn)) < entries.size();) {
            ownTask.report(static_cast<double>(first) / static_cast<double>(entries.size()));
            for (std::size_t at = first; at < std::min(first + entriesPerTurn, entries.size());
                 ++at) {
                if (const auto [part, value] = entries[at]; !checker->hasValue(part, value)) {
                    faults.emplace(checker->convention().movesOf(part), at);
                }
            }
        }
        return faults;
    };
    std::vector<std::future<Faults>> helpers;
    while (helpers.size() + 1 < std::thread::hardware_concurrency()) {
        helpers.push_back(std::async(std::launch::async, checkShare, TaskControl{task.stop}));
    }
    Faults faults = checkShare(task);
    for (std::future<Faults>& helper : helpers) {
        faults.merge(helper.get());
    }
    if (!faults.empty()) {
        const auto [part, value] = entries[faults.begin()->second];
        throw Error(unprovenEntry, {book.spelling().textOf(part), std::to_string(value)});
    }

    const auto checker = std::make_unique<EntryChecker>(book, trees, task);
    for (const auto& [spots, winner] : book.header().starts) {
        if (!checker->hasWinner(spots, winner)) {
            throw Error(unprovenStart, {std::to_string(spots)});
        }
    }
}

Sum startOf(std::size_t spots) {
    return readLands("0*" + std::to_string(spots));
}

} // namespace napkin::sprouts::solver_detail
