#include "engine/sprouts/solver/detail/search/convention.h"

#include "engine/sprouts/solver/detail/search/misere_play.h"
#include "engine/sprouts/solver/detail/search/normal_play.h"

#include <algorithm>

namespace napkin::sprouts::solver_detail {

void Convention::notePrecedent(Key part, Heap value) {
    if (precedents_ != nullptr) {
        precedents_->add(featuresOf(part), value);
    }
}

std::unique_ptr<Convention> makeConvention(Variant variant, std::shared_ptr<ReducedTrees> trees,
                                           ConventionSettings settings) {
    if (variant == Variant::Misere) {
        return std::make_unique<MiserePlay>(std::move(trees), settings);
    }
    return std::make_unique<NormalPlay>(settings);
}

std::vector<Sum> optionsOf(Convention& convention, Key part, const Heartbeat& heartbeat) {
    std::vector<Sum> options;
    const auto keep = [&](const Sum& option) {
        options.push_back(option);
        return true;
    };
    convention.forEachOption(part, keep, heartbeat);
    std::ranges::sort(options);
    options.erase(std::ranges::unique(options).begin(), options.end());
    return options;
}

} // namespace napkin::sprouts::solver_detail
