#pragma once

#include "engine/common/work.h"
#include "engine/sprouts/solver/detail/node.h"

#include <memory>
#include <mutex>

namespace napkin::sprouts::detail {

/// The nodes of a search by their full keys, and the memory that they live in.
/// Threads may find, add and allocate at the same time.
class Graph {
public:
    /// One thread's supply of memory, which lasts as long as the graph.
    class Arena {
    public:
        explicit Arena(Graph& graph) : graph_(&graph) {}

        /// Leaves the items to be constructed.
        template <class Item>
        Item* allocate(std::size_t count = 1) {
            // NOLINTNEXTLINE(bugprone-sizeof-expression): an item may be a pointer
            return static_cast<Item*>(allocateBytes(count * sizeof(Item)));
        }

        void* allocateBytes(std::size_t size);

    private:
        Graph* graph_;
        std::span<std::byte> free_;
    };

    Node* find(Key key);
    /// Makes a node that `add` can publish once it is filled in.
    static Node& makeNode(Key key, Arena& arena);
    /// Returns the node, or the one with its key that was added first.
    Node& add(Node& node);

    static Couple& coupleOf(Node& node, Heap heap, Costs ifNew, Arena& arena);

    std::size_t bytes() const { return bytes_; }

    /// Copies the knowledge that cost most to gain, up to a size, but no options.
    void copyBestTo(Graph& other, std::size_t mostBytes, const Work& work) const;
    /// Frees the memory bit by bit, since all at once takes too long to wait for.
    void dismantle(const Work& work);

private:
    struct Slot {
        Node* node = nullptr;
        std::size_t hash = 0;
    };
    /// An open hash table. Having many keeps threads apart and each growth short.
    struct alignas(64) Shard {
        std::mutex mutex;
        std::vector<Slot> table = std::vector<Slot>(8);
        std::size_t used = 0;

        Slot& slotFor(Key key, std::size_t hash);
    };
    static constexpr std::size_t shardCount = 1024;

    std::span<std::byte> newBlock(std::size_t leastSize);
    void forEachNode(const std::function<void(const Node&)>& visit, const Work& work) const;

    std::array<Shard, shardCount> shards_;
    std::mutex blockMutex_;
    std::vector<std::unique_ptr<std::byte[]>> blocks_; // NOLINT(modernize-avoid-c-arrays)
    std::atomic<std::size_t> bytes_{0};
};

} // namespace napkin::sprouts::detail
