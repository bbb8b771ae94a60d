#pragma once

#include "engine/sprouts/solver/detail/search/convention.h"
#include "engine/sprouts/solver/detail/search/land_moves.h"

namespace napkin::sprouts::solver_detail {

/// Misère play. Values do not add, so a position is a single part, and its heap is 0 or 1.
class MiserePlay final : public Convention {
public:
    MiserePlay(std::shared_ptr<ReducedTrees> trees, ConventionSettings settings)
        : Convention(Variant::Misere, settings.precedents), trees_(std::move(trees)),
          cache_(settings.cacheBytes / 3 * 2), impressions_(settings.cacheBytes / 3),
          generator_(settings.pendants), treeGenerator_(settings.pendants) {}

    Sum sumOf(const Sum& lands, const Heartbeat& heartbeat) override;
    /// Puts trees in place of larger lands too. Some of those shrink to almost nothing.
    Sum simplified(const Sum& sum, Index mostLivesToStudy, const Heartbeat& heartbeat) override;
    void forEachOption(Key part, const SumVisitor& visit, const Heartbeat& heartbeat) override;
    float movesOf(Key part) override;
    const Features& featuresOf(Key part) override;
    Forecast forecastFor(Key part) override;
    void addThinned(Key part, Index fewer, Sum& parts) override;
    std::size_t cachedBytes() const override { return trees_->bytes(); }
    void dropCaches() override { trees_->forgetLands(); }

private:
    struct KnownTree {
        std::span<const Tree> options;
        TreeTraits traits;
    };

    // These visit options of `whole_`, and return false if the visitor ended it.
    bool visitTreeMoves(const SumVisitor& visit, const Heartbeat& heartbeat);
    bool visitKnownMoves(std::size_t land, std::size_t first, std::size_t end,
                         const SumVisitor& visit, const Heartbeat& heartbeat);
    bool visitNewMoves(std::size_t land, const SumVisitor& visit, const Heartbeat& heartbeat);

    /// Sets `option_` to `whole_` without that land.
    void startOptionWithout(std::size_t land);
    // Of `described_`.
    float movesOfTrees();
    void addFeaturesOfTrees();

    const KnownTree& known(Tree tree);
    std::vector<Sum> landsAfterEachMove(Key land, const Heartbeat& heartbeat);
    void addLands(const Sum& lands, MiserePart& part, const Heartbeat& heartbeat);
    Tree treeOf(Key land, const Heartbeat& heartbeat);
    const Sum& asSum(MiserePart& part);

    std::shared_ptr<ReducedTrees> trees_;
    /// By their numbers. Having its own list spares a thread the lock on `trees_`.
    std::vector<KnownTree> knownTrees_;
    LandMovesCache cache_;
    ImpressionCache impressions_;
    MoveGenerator generator_;
    FeatureReader featureReader_;
    Features features_;
    /// Trees are built while the other is at work.
    MoveGenerator treeGenerator_;

    // Kept for their storage.
    std::vector<TreeTraits> treeTraits_;
    MiserePart whole_;
    /// For each land of `whole_`.
    std::vector<LandMoves*> moves_;
    Sum results_;
    MiserePart result_;
    MiserePart option_;
    MiserePart described_;
    std::string key_;
    Sum sum_;
};

} // namespace napkin::sprouts::solver_detail
