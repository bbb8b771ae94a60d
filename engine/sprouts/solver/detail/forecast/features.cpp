#include "engine/sprouts/solver/detail/forecast/features.h"

#include "engine/sprouts/solver/detail/position/local_hashes.h"

namespace napkin::sprouts::solver_detail {
namespace {

/// The traits that tell of one matter. The weights are fitted to these, so a change needs a refit.
struct TraitRange {
    Index begin;
    Index size;

    constexpr TraitRange next(Index nextSize) const { return {begin + size, nextSize}; }
    Trait counting(Index count) const {
        return static_cast<Trait>(begin + std::min(count, size - 1));
    }
    Trait hashing(Hash hash) const { return static_cast<Trait>(begin + (hash >> 8U) % size); }
};

constexpr Index cornerKinds = 10;

constexpr TraitRange untouchedSpots{0, 10};
constexpr TraitRange untouchedTriples = untouchedSpots.next(8);
constexpr TraitRange touchedLives = untouchedTriples.next(20);
constexpr TraitRange boundarySizes = touchedLives.next(12);
constexpr TraitRange spotsWithNeighbour = boundarySizes.next(4 * cornerKinds);
constexpr TraitRange cornerTriples = spotsWithNeighbour.next(cornerKinds * 55);
constexpr TraitRange boundaryShapes = cornerTriples.next(768);
constexpr TraitRange treeNimbers = boundaryShapes.next(2 * 6);
constexpr TraitRange treeHeights = treeNimbers.next(10);
constexpr TraitRange forests = treeHeights.next(10);
constexpr TraitRange treeWidths = forests.next(8);
/// Of whole regions and trees.
constexpr TraitRange shapes = treeWidths.next(traitCount - treeWidths.begin - treeWidths.size);

/// From so many untouched spots on, only the remainder by three counts.
constexpr Index leastCrowd = 7;

Index kindOfCount(Index untouched) {
    return untouched < leastCrowd ? untouched : leastCrowd + (untouched - leastCrowd) % 3;
}

void closeRegion(Features& features) {
    features.ends.push_back(static_cast<std::uint16_t>(features.traits.size()));
}

} // namespace

void Features::clear() {
    traits.clear();
    ends.clear();
    neighbours.clear();
    parity = 0;
    family = {};
}

void FeatureReader::addLand(Key land, Features& features) {
    land_.read(land);
    for (Index corner = 0; corner < land_.cornerCount(); ++corner) {
        kinds_[corner] = kindOfCorner(corner);
    }
    for (Index region = 0; region < land_.regionCount(); ++region) {
        regionShapes_[region] = addRegion(region, features);
    }
    features.family.add(familyOfLand());
    features.parity ^= static_cast<Heap>(livesOf(land) & 1U);
}

void FeatureReader::addTrees(std::span<const TreeTraits> trees, Features& features) {
    Index nimber = 0;
    Index largeNimbers = 0;
    Hash shape = 0;
    for (const TreeTraits& tree : trees) {
        features.traits.insert(features.traits.end(),
                               {treeNimbers.counting(2U * tree.nimber + (tree.isWon ? 1 : 0)),
                                treeHeights.counting(tree.height),
                                treeWidths.counting(tree.optionCount), shapes.hashing(tree.hash)});
        nimber ^= tree.nimber;
        largeNimbers += tree.nimber >= 2 ? 1 : 0;
        shape += tree.hash;
    }
    features.traits.push_back(
        forests.counting(4 * (nimber / 2) + std::min<Index>(largeNimbers, 3)));
    features.traits.push_back(shapes.hashing(scramble(shape)));
    closeRegion(features);
    features.parity ^= static_cast<Heap>(nimber & 1U);
    features.family.add({.hash = shape});
}

/// Returns a hash of its shape.
Hash FeatureReader::addRegion(Index index, Features& features) {
    const Position::Region& region = land_.region(index);
    features.traits.insert(features.traits.end(),
                           {untouchedSpots.counting(kindOfCount(region.untouched)),
                            untouchedTriples.counting(region.untouched / 3),
                            touchedLives.counting(region.lives - 3 * region.untouched)});
    Hash shape = scramble(kindOfCount(region.untouched) + 1);
    const std::size_t firstRegion = features.ends.size() - index;
    std::array<std::uint8_t, mostCorners> shared;
    std::array<Index, mostCorners> kinds;
    std::fill_n(shared.begin(), land_.regionCount(), 0);
    for (const Position::Boundary& boundary : land_.boundariesOf(region)) {
        shape += addBoundary(boundary, features);
        for (Index at = boundary.begin; at < boundary.end; ++at) {
            ++shared[land_.farRegion(at)];
            kinds[land_.farRegion(at)] = kinds_[at];
        }
    }
    for (Index beyond = 0; beyond < land_.regionCount(); ++beyond) {
        if (beyond != index && shared[beyond] > 0) {
            const Index count = std::min<Index>(shared[beyond], 4) - 1;
            features.traits.push_back(spotsWithNeighbour.counting(4 * kinds[beyond] + count));
            features.neighbours.emplace_back(firstRegion + index, firstRegion + beyond);
            shape += scramble(features.traits.back());
        }
    }
    features.traits.push_back(shapes.hashing(scramble(shape)));
    closeRegion(features);
    return scramble(shape);
}

/// Returns a hash of its shape.
Hash FeatureReader::addBoundary(const Position::Boundary& boundary, Features& features) {
    Hash shape = 0;
    for (Index at = boundary.begin; at < boundary.end; ++at) {
        const auto [low, high] =
            std::minmax(kinds_[at == boundary.begin ? boundary.end - 1 : at - 1],
                        kinds_[at + 1 == boundary.end ? boundary.begin : at + 1]);
        const Index pair = high * (high + 1) / 2 + low;
        features.traits.push_back(cornerTriples.counting(pair * cornerKinds + kinds_[at]));
        shape += scramble(features.traits.back());
    }
    shape = scramble(shape);
    features.traits.push_back(boundarySizes.counting(boundary.size() - 1));
    features.traits.push_back(boundaryShapes.hashing(shape));
    return shape;
}

/// By the shapes of the regions beyond each boundary.
Family FeatureReader::familyOfLand() const {
    Family family;
    for (Index index = 0; index < land_.regionCount(); ++index) {
        const Position::Region& region = land_.region(index);
        Hash surroundings = regionShapes_[index];
        for (const Position::Boundary& boundary : land_.boundariesOf(region)) {
            Hash ring = 0;
            for (Index at = boundary.begin; at < boundary.end; ++at) {
                ring += regionShapes_[land_.farRegion(at)];
            }
            surroundings += scramble(ring);
        }
        family.add({scramble(surroundings), region.untouched < leastCrowd ? 0 : region.untouched});
    }
    return {scramble(family.hash), family.crowd};
}

/// A spot in two regions is told apart by the size of the other.
Index FeatureReader::kindOfCorner(Index corner) const {
    const Symbol symbol = land_.corner(corner).symbol;
    if (symbol < firstName || !land_.isShared(corner)) {
        return symbol < firstName ? symbol : 0;
    }
    const Index beyond = land_.farRegion(corner);
    const Index untouched = land_.region(beyond).untouched;
    return untouched > 0 ? 6 + std::min<Index>(untouched, 3)
                         : 1 + std::min<Index>(land_.region(beyond).lives, 5);
}

} // namespace napkin::sprouts::solver_detail
