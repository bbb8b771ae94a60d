#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace napkin::sprouts::solver_detail {

using Index = std::uint32_t;

/// What stands at a corner: a spot that is met once, or the name of one that is met twice.
using Symbol = std::uint32_t;
/// Adding it to a position adds nothing.
inline constexpr Symbol noSpot = 0;
inline constexpr Symbol oneLine = 1;
inline constexpr Symbol twoLines = 2;
inline constexpr Symbol firstName = 5;

/// A land with this many lives still has a byte for each name.
inline constexpr Index mostLives = 192;
inline constexpr Index mostCorners = 2 * mostLives + 8;
inline constexpr Symbol symbolLimit = firstName + mostLives + 8;

/// A land as bytes. Each region is its count of untouched spots, each boundary's symbols closed by
/// `endOfBoundary`, and `endOfRegion`. Names are numbered in order of appearance.
using Key = std::string_view;
inline constexpr char endOfBoundary = 3;
inline constexpr char endOfRegion = 4;

constexpr Index byteValue(char byte) {
    return static_cast<unsigned char>(byte);
}

/// The live corners of a position in flat arrays, so that making one allocates nothing.
/// Build it by adding corners and closing boundaries and regions. Each name must occur twice.
class Position {
public:
    struct Corner {
        Symbol symbol;
        Index boundary;
        Index region;
        /// The spot's other corner, or else this one.
        Index partner;
    };
    struct Boundary {
        Index begin;
        Index end;
        Index region;

        Index size() const { return end - begin; }
    };
    /// Untouched spots are counted, not listed among the boundaries.
    struct Region {
        Index begin;
        Index end;
        Index untouched;
        Index lives;
        Index firstCorner;
        Index endCorner;

        Index size() const { return end - begin; }
    };

    Position() { awaited_.fill(nowhere); }

    void read(Key land);
    void clear() {
        cornerCount_ = boundaryCount_ = regionCount_ = openCorner_ = openBoundary_ = openLives_ = 0;
    }

    /// It has no branch, since the search spends much of its time on those that are mispredicted.
    void add(Symbol symbol) {
        const Index added = cornerCount_;
        const Index partner = std::min(awaited_[symbol], added);
        const auto isFirst = static_cast<Index>(partner == added);
        corners_[added] = {symbol, boundaryCount_, regionCount_, partner};
        corners_[partner].partner = added;
        awaited_[symbol] = added | ((isFirst & static_cast<Index>(symbol >= firstName)) - 1);
        openLives_ += (isFirst | static_cast<Index>(partner < openCorner_)) +
                      static_cast<Index>(symbol == oneLine);
        cornerCount_ += static_cast<Index>(symbol != noSpot);
        openLives_ -= static_cast<Index>(symbol == noSpot);
    }

    /// Turns the open boundary into `1` if it is `22`, which plays the same.
    void simplifyTwoTwos() {
        Corner* const open = &corners_[openCorner_];
        if (cornerCount_ - openCorner_ == 2 && open[0].symbol + open[1].symbol == 2 * twoLines) {
            open[0].symbol = oneLine;
            --cornerCount_;
        }
    }

    /// An empty boundary is left out.
    void closeBoundary() {
        boundaries_[boundaryCount_] = {openCorner_, cornerCount_, regionCount_};
        boundaryCount_ += static_cast<Index>(openCorner_ != cornerCount_);
        openCorner_ = cornerCount_;
    }

    void closeRegion(Index untouched) {
        const Index firstCorner = regionCount_ == 0 ? 0 : regions_[regionCount_ - 1].endCorner;
        regions_[regionCount_++] = {openBoundary_, boundaryCount_,
                                    untouched,     openLives_ + 3 * untouched,
                                    firstCorner,   cornerCount_};
        openBoundary_ = boundaryCount_;
        openLives_ = 0;
    }

    Index cornerCount() const { return cornerCount_; }
    Index regionCount() const { return regionCount_; }
    const Corner& corner(Index index) const { return corners_[index]; }
    const Boundary& boundary(Index index) const { return boundaries_[index]; }
    const Region& region(Index index) const { return regions_[index]; }

    std::span<const Boundary> boundariesOf(const Region& region) const {
        return {&boundaries_[region.begin], region.size()};
    }

    /// The boundary that holds the spot's other corner.
    Index farBoundary(Index corner) const { return corners_[corners_[corner].partner].boundary; }
    Index farRegion(Index corner) const { return corners_[corners_[corner].partner].region; }
    /// Whether the corner's spot lies in two regions.
    bool isShared(Index corner) const { return farBoundary(corner) != corners_[corner].boundary; }

private:
    static constexpr Index nowhere = ~Index{0};

    std::array<Corner, mostCorners> corners_;
    std::array<Boundary, mostCorners> boundaries_;
    std::array<Region, mostCorners> regions_;
    std::array<Index, symbolLimit> awaited_;
    Index cornerCount_ = 0;
    Index boundaryCount_ = 0;
    Index regionCount_ = 0;
    Index openCorner_ = 0;
    Index openBoundary_ = 0;
    Index openLives_ = 0;
};

Index livesOf(Key land);

} // namespace napkin::sprouts::solver_detail
