#include "engine/sprouts/solver/detail/game.h"

#include "engine/sprouts/solver/detail/misere_game.h"
#include "engine/sprouts/solver/detail/normal_game.h"

#include <algorithm>

namespace napkin::sprouts::detail {

std::unique_ptr<Game> makeGame(Variant variant, std::shared_ptr<ReducedTrees> trees) {
    if (variant == Variant::Misere) {
        return std::make_unique<MisereGame>(std::move(trees));
    }
    return std::make_unique<NormalGame>();
}

std::vector<Sum> optionsOf(Game& game, Key part, const Heartbeat& heartbeat) {
    std::vector<Sum> options;
    const auto keep = [&](const Sum& option) {
        options.push_back(option);
        return true;
    };
    game.forEachOption(part, keep, heartbeat);
    std::ranges::sort(options);
    options.erase(std::ranges::unique(options).begin(), options.end());
    return options;
}

} // namespace napkin::sprouts::detail
