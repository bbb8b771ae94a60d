#pragma once

#include "engine/sprouts/solver/detail/position/position.h"

// Reads what Napkin itself has written, letter by letter. That takes a tenth of the time of
// `readLands`, and checks nothing.
namespace napkin::sprouts::solver_detail {

/// Takes a number from the front of the text, and the sign after it.
Index takeNumber(std::string_view& text);

/// Undoes `writeLand`.
void appendLandAsSpelt(std::string_view text, std::string& key);

} // namespace napkin::sprouts::solver_detail
