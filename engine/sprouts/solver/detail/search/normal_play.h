#pragma once

#include "engine/sprouts/solver/detail/search/convention.h"

namespace napkin::sprouts::solver_detail {

/// Normal play: each land is a part, and its value is its nimber. Two equal lands cancel.
class NormalPlay final : public Convention {
public:
    explicit NormalPlay(ConventionSettings settings)
        : Convention(Variant::Normal, settings.precedents), generator_(settings.pendants) {}

    Sum sumOf(const Sum& lands, const Heartbeat& heartbeat) override;
    void forEachOption(Key part, const SumVisitor& visit, const Heartbeat& heartbeat) override;
    float movesOf(Key part) override;
    const Features& featuresOf(Key part) override;
    Forecast forecastFor(Key part) override;
    void addThinned(Key part, Index fewer, Sum& parts) override;

private:
    MoveGenerator generator_;
    FeatureReader featureReader_;
    Features features_;
};

} // namespace napkin::sprouts::solver_detail
