#pragma once

#include "engine/sprouts/solver/detail/position/sum.h"

#include <span>

namespace napkin::sprouts::solver_detail {

/// A row of the network's first layer.
using Trait = std::uint16_t;
inline constexpr std::size_t traitCount = 3072;

/// Parts are of one family if they differ only by triples of untouched spots in crowded regions.
/// Their values then mostly differ as the parities of their lives do.
struct Family {
    /// A collision can only mislead a guess.
    std::uint64_t hash = 0;
    /// The untouched spots in crowded regions. Without any, a part is the only one of its family.
    Index crowd = 0;

    /// Makes it that of a sum.
    void add(const Family& other) {
        hash += other.hash;
        crowd += other.crowd;
    }
};

/// What the network sees of a part: the traits of its regions, and which regions share a spot.
/// In misère play, the trees together count as one more region.
struct Features {
    std::vector<Trait> traits;
    /// For each region, where its traits end.
    std::vector<std::uint16_t> ends;
    std::vector<std::pair<std::uint16_t, std::uint16_t>> neighbours;
    /// Of the lives. The network guesses the value plus this heap, which makes its task one of
    /// counting survivors, and the same with three more untouched spots.
    Heap parity = 0;
    Family family;

    void clear();
    std::span<const Trait> traitsOf(std::size_t region) const {
        return std::span(traits).first(ends[region]).subspan(region == 0 ? 0 : ends[region - 1]);
    }
};

/// What is common to trees that play alike.
struct TreeTraits {
    Heap nimber = 0;
    /// In misère play.
    bool isWon = false;
    Index height = 0;
    Index optionCount = 0;
    /// Of the whole tree, whatever its number.
    std::uint64_t hash = 0;
};

class FeatureReader {
public:
    void addLand(Key land, Features& features);
    static void addTrees(std::span<const TreeTraits> trees, Features& features);

private:
    std::uint64_t addRegion(Index index, Features& features);
    std::uint64_t addBoundary(const Position::Boundary& boundary, Features& features);
    Index kindOfCorner(Index corner) const;
    Family familyOfLand() const;

    Position land_;
    std::array<Index, mostCorners> kinds_;
    std::array<std::uint64_t, mostCorners> regionShapes_;
};

} // namespace napkin::sprouts::solver_detail
