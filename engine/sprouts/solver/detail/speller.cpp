#include "engine/sprouts/solver/detail/speller.h"

#include "engine/sprouts/solver/detail/reduction.h"

#include <algorithm>

namespace napkin::sprouts::detail {
namespace {

constexpr Symbol unnamed = 0;

/// Whether every order of the boundary's corners is the same position.
bool isOrderless(const Sketch& sketch, Index index) {
    const Sketch::Boundary& boundary = sketch.boundary(index);
    return boundary.size() == 2 ||
           (boundary.size() == 3 && sketch.region(boundary.region).size() == 1);
}

} // namespace

void Speller::addLands(const Sketch& position, Sum& lands) {
    reduce(position, sketch_);
    std::fill_n(gathered_.begin(), sketch_.regionCount(), false);
    for (Index region = 0; region < sketch_.regionCount(); ++region) {
        if (!gathered_[region]) {
            gatherLand(region);
            tints_.paint(sketch_, land_);
            lands.add(leastSpelling());
        }
    }
}

void Speller::gatherLand(Index firstRegion) {
    land_.assign(1, firstRegion);
    gathered_[firstRegion] = true;
    for (std::size_t next = 0; next < land_.size(); ++next) {
        for (const Sketch::Boundary& boundary : sketch_.boundariesOf(sketch_.region(land_[next]))) {
            for (Index at = boundary.begin; at < boundary.end; ++at) {
                if (const Index beyond = sketch_.farRegion(at); !gathered_[beyond]) {
                    gathered_[beyond] = true;
                    land_.push_back(beyond);
                }
            }
        }
    }
}

Key Speller::leastSpelling() {
    ties_.start();
    Key spelling = spell();
    if (ties_.metNoTie()) {
        return spelling;
    }
    while (ties_.wantsAnother(spelling)) {
        spelling = spell();
    }
    return ties_.least();
}

/// Writes the regions in the order in which names lead to them.
Key Speller::spell() {
    std::fill_n(names_.begin(), sketch_.cornerCount(), unnamed);
    std::fill_n(queued_.begin(), sketch_.regionCount(), false);
    nextName_ = firstName;
    length_ = 0;
    queue_.assign(1, pickFirstRegion());
    queued_[queue_.front()] = true;
    for (std::size_t next = 0; next < land_.size(); ++next) {
        const Sketch::Region& region = sketch_.region(queue_[next]);
        text_[length_++] = static_cast<char>(region.untouched);
        for (Readings rest = readRegion(region); !rest.empty(); rest = rest.subspan(1)) {
            breakTies(rest);
            write(rest.front());
        }
        text_[length_++] = endOfRegion;
    }
    return {text_.data(), length_};
}

/// A region with the most untouched spots comes first, as it does in the literature.
Index Speller::pickFirstRegion() {
    const auto rank = [&](Index region) {
        return std::pair(sketch_.region(region).untouched, tints_.ofRegion(region));
    };
    queue_.assign(1, land_.front());
    for (const Index region : std::span(land_).subspan(1)) {
        if (rank(region) > rank(queue_.front())) {
            queue_.assign(1, region);
        } else if (rank(region) == rank(queue_.front())) {
            queue_.push_back(region);
        }
    }
    return queue_[ties_.pick(static_cast<Index>(queue_.size()))];
}

/// The region's boundaries in order, all mirrored or none.
Speller::Readings Speller::readRegion(const Sketch::Region& region) {
    const auto readAll = [&](bool mirrored) {
        const Readings all(readings_[mirrored ? 1 : 0].data(), region.size());
        for (Index count = 0; count < region.size(); ++count) {
            const Reading reading = read(region.begin + count, mirrored);
            Index place = count;
            for (; place > 0 && all[place - 1].hash > reading.hash; --place) {
                all[place] = all[place - 1];
            }
            all[place] = reading;
        }
        return all;
    };
    const Readings plain = readAll(false);
    if (std::ranges::all_of(sketch_.boundariesOf(region),
                            [](const Sketch::Boundary& each) { return each.size() <= 2; })) {
        return plain;
    }
    const Readings mirrored = readAll(true);
    for (std::size_t i = 0; i < plain.size(); ++i) {
        if (plain[i].hash != mirrored[i].hash) {
            return plain[i].hash < mirrored[i].hash ? plain : mirrored;
        }
    }
    const bool alike = std::ranges::equal(plain, mirrored, [&](const auto& one, const auto& other) {
        return leadToSameSpelling(one, other);
    });
    return alike || ties_.pick(2) == 0 ? plain : mirrored;
}

Speller::Reading Speller::read(Index boundary, bool mirrored) const {
    constexpr Tint base = 0xd6e8feb86659fd93U;
    constexpr Tint nameStep = 0xa0761d6478bd642fU;
    const Sketch::Boundary corners = sketch_.boundary(boundary);
    const Index size = corners.size();
    const auto tintAt = [&](Index step) {
        const Index corner = mirrored ? corners.end - 1 - step : corners.begin + step;
        return tints_.ofCorner(corner, mirrored) + names_[corner] * nameStep;
    };
    Tint hash = 0;
    Tint fullTurn = 1;
    for (Index step = 0; step < size; ++step) {
        hash = hash * base + tintAt(step);
        fullTurn *= base;
    }
    Reading least{hash, boundary, 0, 1, mirrored};
    for (Index offset = 1; offset < size; ++offset) {
        hash = hash * base + tintAt(offset - 1) * (1 - fullTurn);
        const bool less = hash < least.hash;
        least.repeats = less ? 1 : least.repeats + (hash == least.hash ? 1U : 0U);
        least.offset = less ? offset : least.offset;
        least.hash = less ? hash : least.hash;
    }
    return least;
}

/// Settles which boundary comes next, and where it starts.
void Speller::breakTies(Readings rest) {
    Reading& next = rest.front();
    Index tied = 1;
    bool alike = true;
    for (; tied < rest.size() && rest[tied].hash == next.hash; ++tied) {
        alike = alike && leadToSameSpelling(next, rest[tied]);
    }
    if (!alike) {
        std::swap(next, rest[ties_.pick(tied)]);
    }
    if (next.repeats > 1) {
        const Index period = sketch_.boundary(next.boundary).size() / next.repeats;
        Reading turned = next;
        turned.offset += period;
        if (!leadToSameSpelling(next, turned)) {
            next.offset += period * ties_.pick(next.repeats);
        }
    }
}

void Speller::write(const Reading& reading) {
    const Index size = sketch_.boundary(reading.boundary).size();
    std::size_t length = length_;
    for (Index step = 0; step < size; ++step) {
        const Index at = cornerAt(reading, step);
        const auto [symbol, home, partner] = sketch_.corner(at);
        if (symbol >= firstName && names_[at] == unnamed) {
            names_[at] = names_[partner] = nextName_++;
            if (const Index beyond = sketch_.farRegion(at); !queued_[beyond]) {
                queued_[beyond] = true;
                queue_.push_back(beyond);
            }
        }
        text_[length++] = static_cast<char>(symbol < firstName ? symbol : names_[at]);
    }
    text_[length++] = endOfBoundary;
    length_ = length;
}

Index Speller::cornerAt(const Reading& reading, Index step) const {
    const Sketch::Boundary& boundary = sketch_.boundary(reading.boundary);
    step += reading.offset;
    step -= step >= boundary.size() ? boundary.size() : 0;
    return reading.mirrored ? boundary.end - 1 - step : boundary.begin + step;
}

/// For readings with one hash: whether they differ only by spots that can trade places on their
/// other side too. That spares most ties a second spelling.
bool Speller::leadToSameSpelling(const Reading& one, const Reading& other) const {
    const Index size = sketch_.boundary(one.boundary).size();
    if (size != sketch_.boundary(other.boundary).size()) {
        return false;
    }
    for (Index step = 0; step < size; ++step) {
        const Index here = cornerAt(one, step);
        const Index there = cornerAt(other, step);
        if (here != there && sketch_.isShared(here)) {
            const Index beyond = sketch_.farBoundary(here);
            if (beyond != sketch_.farBoundary(there) || !isOrderless(sketch_, beyond)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace napkin::sprouts::detail
