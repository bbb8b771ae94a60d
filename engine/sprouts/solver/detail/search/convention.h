#pragma once

#include "engine/sprouts/solver/detail/forecast/forecaster.h"
#include "engine/sprouts/solver/detail/position/move_generator.h"
#include "engine/sprouts/solver/detail/search/reduced_trees.h"

#include <memory>

namespace napkin::sprouts::solver_detail {

/// Is called for each step of work, and may throw to end it.
using Heartbeat = std::function<void()>;

struct ConventionSettings {
    /// If set, all lands get simplified pendants.
    const PendantTable* pendants = nullptr;
    /// For what is worth keeping about lands, in misère play.
    std::size_t cacheBytes = 16'000'000;
    /// If set, forecasts follow these, and `notePrecedent` adds to them.
    Precedents* precedents = nullptr;
};

/// A play convention, normal or misère: how positions divide into the parts that are searched.
/// A part beside a Nim heap is lost for at most one size of heap, its value, and can then be
/// replaced by a heap of that size.
/// An object is for one thread. Those that share their trees have the same keys.
class Convention {
public:
    Convention(Variant variant, Precedents* precedents)
        : constants_(constantsFor(variant)), precedents_(precedents),
          forecaster_(variant, precedents) {}
    virtual ~Convention() = default;

    const SearchConstants& constants() const { return constants_; }

    /// Simplifying may add a heap in either play. With no parts left, a sum is lost exactly when
    /// its heap is empty.
    virtual Sum sumOf(const Sum& lands, const Heartbeat& heartbeat) = 0;

    /// A sum that plays the same, and is easier to search but farther from the book. It may first
    /// study lands of up to so many lives, and what it learns outlasts a throw of the heartbeat.
    virtual Sum simplified(const Sum& sum, Index /*mostLivesToStudy*/,
                           const Heartbeat& /*heartbeat*/) {
        return sum;
    }

    /// Visits what each move in the part leaves. `visit` must not use this object.
    virtual void forEachOption(Key part, const SumVisitor& visit, const Heartbeat& heartbeat) = 0;

    /// About how many moves the part has, at least 1.
    virtual float movesOf(Key part) = 0;
    /// Valid until the next call.
    virtual const Features& featuresOf(Key part) = 0;
    virtual Forecast forecastFor(Key part) = 0;
    /// Lets a proven value guide the forecasts for the part's family.
    void notePrecedent(Key part, Heap value);

    /// Adds the parts that differ by so many fewer untouched spots in one region that has many.
    virtual void addThinned(Key part, Index fewer, Sum& parts) = 0;

    virtual std::size_t cachedBytes() const { return 0; }
    /// Not while another object that shares the trees is at work.
    virtual void dropCaches() {}

protected:
    Forecaster& forecaster() { return forecaster_; }

private:
    const SearchConstants& constants_;
    Precedents* precedents_;
    Forecaster forecaster_;
};

/// Only misère play uses the trees.
std::unique_ptr<Convention> makeConvention(Variant variant, std::shared_ptr<ReducedTrees> trees,
                                           ConventionSettings settings = {});

/// The options of a part, each once.
std::vector<Sum> optionsOf(Convention& convention, Key part, const Heartbeat& heartbeat);

} // namespace napkin::sprouts::solver_detail
