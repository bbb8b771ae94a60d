#pragma once

#include "engine/common/work.h"
#include "engine/sprouts/drawing/game.h"

#include <string>
#include <string_view>

// The move notation of the World Game of Sprouts Association. It has none for Brussels Sprouts.
// The readers throw an Error with the place at fault.
namespace napkin::sprouts {

/// Reads one move, such as `1(9)2` or `1(10)1[3,4]`.
Move readMove(const Board& board, std::string_view text);

/// Reads a whole record, such as `2+ 1(3)2 1(4)1[2]`, and draws it.
Game drawRecord(std::string_view text, const Work& work = {});

/// The sheet's moves, spelled so that they read back to the same positions.
std::vector<std::string> spellMoves(const Sheet& sheet);
std::string writeRecord(const Sheet& sheet);

} // namespace napkin::sprouts
