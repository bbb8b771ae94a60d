#include "engine/sprouts/solver/detail/search/misere_play.h"

#include "engine/sprouts/solver/detail/search/difficulty.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace napkin::sprouts::solver_detail {
namespace {

/// Lands up to this size are replaced by their trees. The book's keys depend on it.
constexpr Index mostLivesOfSmallLand = 10;
/// So many moves of each land are tried before the rest of any.
constexpr std::size_t favouriteMoves = 2;

} // namespace

Sum MiserePlay::sumOf(const Sum& lands, const Heartbeat& heartbeat) {
    const Sum simplerLands = generator_.simplified(lands);
    MiserePart part;
    addLands(simplerLands, part, heartbeat);
    return asSum(part);
}

Sum MiserePlay::simplified(const Sum& sum, Index mostLivesToStudy, const Heartbeat& heartbeat) {
    if (sum.empty()) {
        return sum;
    }
    MiserePart part{{}, {}, sum.heap};
    part.addKey(sum[0]);
    for (const Key land : std::exchange(part.lands, {})) {
        if (livesOf(land) <= mostLivesToStudy || trees_->find(land)) {
            part.addTree(treeOf(land, heartbeat));
        } else {
            part.lands.push_back(land);
        }
    }
    return asSum(part);
}

void MiserePlay::forEachOption(Key part, const SumVisitor& visit, const Heartbeat& heartbeat) {
    whole_.read(part);
    cache_.makeRoom();
    moves_.clear();
    bool goesOn = visitTreeMoves(visit, heartbeat);
    for (std::size_t land = 0; goesOn && land < whole_.lands.size(); ++land) {
        moves_.push_back(&cache_.movesOf(whole_.lands[land]));
        goesOn = visitKnownMoves(land, 0, favouriteMoves, visit, heartbeat);
    }
    for (std::size_t land = 0; goesOn && land < whole_.lands.size(); ++land) {
        if (land == 0 || moves_[land] != moves_[land - 1]) {
            goesOn =
                visitKnownMoves(land, favouriteMoves, moves_[land]->size(), visit, heartbeat) &&
                (moves_[land]->isComplete() || visitNewMoves(land, visit, heartbeat));
        }
    }
}

float MiserePlay::movesOf(Key part) {
    described_.read(part);
    float moves = 1 + movesOfTrees();
    for (const Key land : described_.lands) {
        moves += estimatedMoves(land);
    }
    return moves;
}

const Features& MiserePlay::featuresOf(Key part) {
    described_.read(part);
    features_.clear();
    for (const Key land : described_.lands) {
        featureReader_.addLand(land, features_);
    }
    addFeaturesOfTrees();
    return features_;
}

Forecast MiserePlay::forecastFor(Key part) {
    described_.read(part);
    Impression whole = impressions_.get(boost::hash_value(described_.trees) + 1, [&] {
        features_.clear();
        addFeaturesOfTrees();
        return forecaster().impressionOf(features_, movesOfTrees());
    });
    for (const Key land : described_.lands) {
        whole.add(impressions_.get(std::hash<Key>()(land), [&] {
            features_.clear();
            featureReader_.addLand(land, features_);
            return forecaster().impressionOf(features_, estimatedMoves(land));
        }));
    }
    return forecaster().forecastFor(whole);
}

float MiserePlay::movesOfTrees() {
    std::size_t moves = 0;
    for (const Tree tree : described_.trees) {
        moves += known(tree).options.size();
    }
    return static_cast<float>(moves);
}

void MiserePlay::addFeaturesOfTrees() {
    treeTraits_.clear();
    for (const Tree tree : described_.trees) {
        treeTraits_.push_back(known(tree).traits);
    }
    FeatureReader::addTrees(treeTraits_, features_);
}

void MiserePlay::addThinned(Key part, Index fewer, Sum& parts) {
    described_.read(part);
    for (std::size_t land = 0; land < described_.lands.size(); ++land) {
        Sum thinned;
        generator_.addThinned(described_.lands[land], fewer, thinned);
        for (std::size_t each = 0; each < thinned.size(); ++each) {
            MiserePart like = described_;
            like.lands[land] = thinned[each];
            parts.add(asSum(like)[0]);
        }
    }
}

bool MiserePlay::visitTreeMoves(const SumVisitor& visit, const Heartbeat& heartbeat) {
    for (std::size_t moved = 0; moved < whole_.trees.size(); ++moved) {
        if (moved > 0 && whole_.trees[moved] == whole_.trees[moved - 1]) {
            continue;
        }
        for (const Tree tree : known(whole_.trees[moved]).options) {
            heartbeat();
            option_ = whole_;
            option_.trees.erase(option_.trees.begin() + static_cast<std::ptrdiff_t>(moved));
            option_.addTree(tree);
            if (!visit(asSum(option_))) {
                return false;
            }
        }
    }
    return true;
}

bool MiserePlay::visitKnownMoves(std::size_t land, std::size_t first, std::size_t end,
                                 const SumVisitor& visit, const Heartbeat& heartbeat) {
    LandMoves& moves = *moves_[land];
    for (std::size_t move = first; move < std::min(end, moves.size()); ++move) {
        heartbeat();
        startOptionWithout(land);
        moves.addResultTo(move, option_);
        if (!visit(asSum(option_))) {
            moves.moveToFront(move);
            return false;
        }
    }
    return true;
}

bool MiserePlay::visitNewMoves(std::size_t land, const SumVisitor& visit,
                               const Heartbeat& heartbeat) {
    results_.clear();
    const bool isComplete = generator_.forEachChild(whole_.lands[land], [&](const Sum& lands) {
        heartbeat();
        result_.clear();
        addLands(lands, result_, heartbeat);
        key_.clear();
        LandMoves::spell(result_, key_);
        results_.add(key_);
        startOptionWithout(land);
        option_.add(result_);
        return visit(asSum(option_));
    });
    if (isComplete) {
        cache_.complete(*moves_[land], results_);
    } else {
        cache_.addInFront(*moves_[land], results_[results_.size() - 1]);
    }
    return isComplete;
}

void MiserePlay::startOptionWithout(std::size_t land) {
    option_ = whole_;
    option_.lands.erase(option_.lands.begin() + static_cast<std::ptrdiff_t>(land));
}

const MiserePlay::KnownTree& MiserePlay::known(Tree tree) {
    while (knownTrees_.size() <= tree) {
        const std::span options(trees_->optionsOf(static_cast<Tree>(knownTrees_.size())));
        TreeTraits traits{.isWon = options.empty(),
                          .optionCount = static_cast<Index>(options.size())};
        std::uint64_t nimbers = 0;
        for (const Tree option : options) {
            const TreeTraits& next = knownTrees_[option].traits;
            nimbers |= std::uint64_t{1} << next.nimber;
            traits.isWon |= !next.isWon;
            traits.height = std::max(traits.height, next.height + 1);
            traits.hash += next.hash;
        }
        traits.nimber = static_cast<Heap>(std::countr_one(nimbers));
        traits.hash = scramble(traits.hash + 1);
        knownTrees_.push_back({options, traits});
    }
    return knownTrees_[tree];
}

std::vector<Sum> MiserePlay::landsAfterEachMove(Key land, const Heartbeat& heartbeat) {
    std::vector<Sum> children;
    treeGenerator_.forEachChild(land, [&](const Sum& lands) {
        heartbeat();
        children.push_back(lands);
        return true;
    });
    return children;
}

void MiserePlay::addLands(const Sum& lands, MiserePart& part, const Heartbeat& heartbeat) {
    part.parity ^= lands.heap;
    for (std::size_t land = 0; land < lands.size(); ++land) {
        if (livesOf(lands[land]) <= mostLivesOfSmallLand) {
            part.addTree(treeOf(lands[land], heartbeat));
        } else {
            part.lands.push_back(lands[land]);
        }
    }
}

Tree MiserePlay::treeOf(Key land, const Heartbeat& heartbeat) {
    if (const std::optional<Tree> known = trees_->find(land)) {
        return *known;
    }
    std::vector<Tree> options;
    for (const Sum& lands : landsAfterEachMove(land, heartbeat)) {
        Tree option = lands.heap;
        for (std::size_t each = 0; each < lands.size(); ++each) {
            option = trees_->sumOf(option, treeOf(lands[each], heartbeat));
        }
        options.push_back(option);
    }
    const Tree tree = trees_->withOptions(std::move(options));
    trees_->remember(land, tree);
    return tree;
}

const Sum& MiserePlay::asSum(MiserePart& part) {
    sum_.clear();
    sum_.heap = part.parity;
    if (part.lands.empty() && part.trees.empty()) {
        sum_.heap ^= 1U; // The finished game is lost beside a heap of one.
    } else {
        key_.clear();
        part.appendKey(key_);
        sum_.add(key_);
    }
    return sum_;
}

} // namespace napkin::sprouts::solver_detail
