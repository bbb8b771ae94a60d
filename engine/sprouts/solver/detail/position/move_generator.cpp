#include "engine/sprouts/solver/detail/position/move_generator.h"

#include "engine/sprouts/solver/detail/position/reduction.h"

namespace napkin::sprouts::solver_detail {
namespace {

constexpr auto tooManyMoves = ErrorKind(
    "position.too-many-moves", "The search met a land with over 100,000 moves, which is too many.");

constexpr std::size_t movesPickedSingly = 4;

} // namespace

TooManyMoves::TooManyMoves() : Error(tooManyMoves) {}

const Sum& MoveGenerator::landsOf(const Position& position) {
    lands_.clear();
    reduce(position, reduced_);
    if (simplifier_) {
        lands_.heap = simplifier_->simplify(reduced_);
    }
    canonicalizer_.addLands(reduced_, lands_);
    return lands_;
}

Sum MoveGenerator::simplified(const Sum& lands) {
    Sum simpler;
    simpler.heap = lands.heap;
    for (std::size_t land = 0; land < lands.size(); ++land) {
        simpler.add(landsOf(lands[land]));
    }
    return simpler;
}

void MoveGenerator::addThinned(Key land, Index fewer, Sum& lands) {
    constexpr Index leastKept = 2;
    for (std::size_t region = 0; region < land.size();
         region = land.find(endOfRegion, region + 1) + 1) {
        if (byteValue(land[region]) >= leastKept + fewer) {
            std::string thinned(land);
            thinned[region] = static_cast<char>(byteValue(land[region]) - fewer);
            child_.read(thinned);
            reduce(child_, reduced_);
            canonicalizer_.addLands(reduced_, lands);
        }
    }
}

bool MoveGenerator::forEachChild(Key land, const SumVisitor& visit) {
    parent_.read(land);
    batch_.clear();
    std::size_t moves = 0;
    const auto addToBatch = [&](const LandMove& move) {
        if (++moves > mostMovesOfLand) {
            throw TooManyMoves();
        }
        batch_.push_back(move);
        return batch_.size() < mostMovesInBatch || visitBatch(visit);
    };
    return forEachMove(parent_, addToBatch) && visitBatch(visit);
}

bool MoveGenerator::visitBatch(const SumVisitor& visit) {
    ranks_.clear();
    for (const LandMove& move : batch_) {
        const MoveHistory::Kind kind = MoveHistory::kindOf(parent_, move);
        const auto place = static_cast<std::uint16_t>(ranks_.size());
        ranks_.push_back({history_.successOf(kind), place, kind});
    }
    for (std::size_t next = 0; next < ranks_.size(); ++next) {
        // Most visits end within a few moves, so the rest are put in order late.
        if (const std::span rest = std::span(ranks_).subspan(next); next < movesPickedSingly) {
            std::swap(rest.front(), *std::ranges::min_element(rest, {}, &Rank::order));
        } else if (next == movesPickedSingly) {
            std::ranges::sort(rest, {}, &Rank::order);
        }
        if (!visit(landsAfter(parent_, batch_[ranks_[next].place]))) {
            for (std::size_t tried = 0; tried <= next; ++tried) {
                history_.record(ranks_[tried].kind, tried == next);
            }
            return false;
        }
    }
    batch_.clear();
    return true;
}

} // namespace napkin::sprouts::solver_detail
