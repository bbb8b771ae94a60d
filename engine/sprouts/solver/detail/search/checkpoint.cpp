#include "engine/sprouts/solver/detail/search/checkpoint.h"

#include "engine/common/error.h"
#include "engine/common/file.h"
#include "engine/sprouts/solver/detail/search/tree_copier.h"

#include <boost/crc.hpp>

#include <cstring>

namespace napkin::sprouts::solver_detail {
namespace {

constexpr auto notACheckpoint = ErrorKind(
    "checkpoint.foreign",
    "“%1” is damaged, or is not a checkpoint that this Napkin made. It is left as it is.");
constexpr auto forMiserePlay =
    ErrorKind("checkpoint.misere",
              "“%1” is a checkpoint of misère play, and this search is for normal play.");
constexpr auto forNormalPlay =
    ErrorKind("checkpoint.normal",
              "“%1” is a checkpoint of normal play, and this search is for misère play.");

constexpr std::size_t leastMemory = 64'000'000;
/// For the program, the book and each thread's scratch space.
constexpr std::size_t memoryOutsideSearch = 24'000'000;
constexpr std::size_t mostCheckpointMegabytes = 1'000'000;

/// The number is the version, which must rise with any change to the records or to keys.
std::string_view headingFor(Variant variant) {
    return variant == Variant::Misere ? "napkin-sprouts-checkpoint 2 misere\n"
                                      : "napkin-sprouts-checkpoint 2 normal\n";
}

/// Its contents are taken as proven, so a flipped bit must not pass.
std::uint32_t checksumOf(std::string_view bytes) {
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

template <class Value>
void put(std::string& bytes, Value value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Value>
Value take(std::string_view& bytes) {
    Value value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    bytes = bytes.substr(sizeof value);
    return value;
}

void putNode(std::string& bytes, const Node& node) {
    put(bytes, node.keySize);
    bytes += node.key();
    put(bytes, node.value.load());
    put(bytes, node.wins.load());
    put(bytes, node.effort.load());
    put(bytes, node.demand.load());
    put(bytes, node.forecast);
    for (const Couple* couple = node.couples; couple != nullptr; couple = couple->next) {
        if (!node.isSettledBeside(couple->heap)) {
            put(bytes, couple->heap);
            put(bytes, couple->guess());
        }
    }
    put(bytes, Node::noValue);
}

Node& takeNode(std::string_view& bytes, Key key, Arena& arena) {
    Node& node = Graph::makeNode(key, arena);
    node.value = take<Heap>(bytes);
    node.wins = take<std::uint64_t>(bytes);
    node.effort = take<std::uint32_t>(bytes);
    node.demand = take<std::uint8_t>(bytes);
    node.forecast = take<Forecast>(bytes);
    for (auto heap = take<Heap>(bytes); heap != Node::noValue; heap = take<Heap>(bytes)) {
        Graph::coupleOf(node, heap, take<Guess>(bytes), arena);
    }
    return node;
}

/// The heading; the nodes; the trees, which by then include all that those name; the checksum.
std::string checkpointOf(const Prover& prover, Variant variant, std::size_t mostGraphBytes) {
    std::string bytes(headingFor(variant));
    const std::size_t lengthAt = bytes.size();
    put(bytes, std::uint64_t{0});
    prover.graph().forEachBest(mostGraphBytes, [&](const Node& node) { putNode(bytes, node); }, {});
    const std::uint64_t nodeBytes = bytes.size() - lengthAt - sizeof(std::uint64_t);
    std::memcpy(&bytes[lengthAt], &nodeBytes, sizeof nodeBytes);
    for (Tree tree = 2, end = static_cast<Tree>(prover.trees().size()); tree < end; tree += 2) {
        const std::vector<Tree>& options = prover.trees().optionsOf(tree);
        put(bytes, static_cast<std::uint32_t>(options.size()));
        for (const Tree option : options) {
            put(bytes, option);
        }
    }
    put(bytes, checksumOf(bytes));
    return bytes;
}

ErrorKind faultOf(std::string_view bytes, Variant wanted) {
    if (wanted == Variant::Misere) {
        return bytes.starts_with(headingFor(Variant::Normal)) ? forNormalPlay : notACheckpoint;
    }
    return bytes.starts_with(headingFor(Variant::Misere)) ? forMiserePlay : notACheckpoint;
}

bool isWhole(std::string_view bytes, Variant variant) {
    if (!bytes.starts_with(headingFor(variant))) {
        return false;
    }
    std::string_view checksum = bytes.substr(bytes.size() - sizeof(std::uint32_t));
    bytes.remove_suffix(checksum.size());
    return take<std::uint32_t>(checksum) == checksumOf(bytes);
}

/// The book may have grown since, and given the trees other numbers.
void resume(Prover& prover, Variant variant, std::string_view bytes, const TaskControl& task) {
    bytes.remove_prefix(headingFor(variant).size());
    bytes.remove_suffix(sizeof(std::uint32_t));
    const auto nodeBytes = static_cast<std::size_t>(take<std::uint64_t>(bytes));
    ReducedTrees savedTrees;
    for (std::string_view trees = bytes.substr(nodeBytes); !trees.empty();) {
        std::vector<Tree> options(take<std::uint32_t>(trees));
        std::ranges::generate(options, [&] { return take<Tree>(trees); });
        savedTrees.withOptions(std::move(options));
    }
    TreeCopier copier(savedTrees, prover.trees());
    Arena arena = prover.graph().newArena();
    for (std::string_view nodes = bytes.substr(0, nodeBytes); !nodes.empty();) {
        task.throwIfStopped();
        const auto keySize = take<std::uint16_t>(nodes);
        std::string key(nodes.substr(0, keySize));
        nodes = nodes.substr(keySize);
        if (variant == Variant::Misere) {
            key = copier.renumbered(key);
        }
        if (Node& node = takeNode(nodes, key, arena); !prover.knownValue(key)) {
            prover.graph().add(node);
            prover.convention().notePrecedent(key, node.value);
        }
    }
}

} // namespace

std::unique_ptr<Prover> makeLongProver(Variant variant, const ProofBook* book,
                                       const SolverSettings& settings, const TaskControl& task) {
    using Clock = std::chrono::steady_clock;
    const std::size_t memory = std::max(settings.memoryBytes, leastMemory) - memoryOutsideSearch;
    auto prover = std::make_unique<Prover>(variant, book, settings.threads, memory);
    if (!settings.checkpoint.empty() && exists(settings.checkpoint)) {
        const std::string bytes = readFile(settings.checkpoint, mostCheckpointMegabytes);
        if (!isWhole(bytes, variant)) {
            throw Error(faultOf(bytes, variant), {shownName(settings.checkpoint)});
        }
        resume(*prover, variant, bytes, task);
    } else if (!settings.checkpoint.empty()) {
        // A name that cannot be saved is refused now, and not after minutes of work.
        replaceFile(settings.checkpoint, checkpointOf(*prover, variant, 0));
    }
    prover->reportTo([&searching = *prover, variant, settings, memory,
                      saved = Clock::now()](const SearchReport& report) mutable {
        if (!settings.checkpoint.empty() && Clock::now() - saved >= settings.checkpointInterval) {
            replaceFile(settings.checkpoint, checkpointOf(searching, variant, memory / 4));
            saved = Clock::now();
        }
        if (settings.onReport) {
            settings.onReport(report);
        }
    });
    return prover;
}

} // namespace napkin::sprouts::solver_detail
