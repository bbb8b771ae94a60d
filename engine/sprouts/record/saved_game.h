#pragma once

#include "engine/common/work.h"
#include "engine/sprouts/drawing/game.h"

#include <array>
#include <string>
#include <string_view>

namespace napkin::sprouts {

inline constexpr std::size_t largestSavedGame = 20'000'000; // bytes

/// The contents of a `.sprouts` file.
struct SavedGame {
    Game game;
    /// Who plays first and second: "person" or the name of a level.
    std::array<std::string, 2> players{"person", "person"};
};

std::string writeSavedGame(const SavedGame& saved);

/// Replays every move through the rules, and throws an Error that names the cause if one fails.
SavedGame readSavedGame(std::string_view text, const Work& work = {});

} // namespace napkin::sprouts
