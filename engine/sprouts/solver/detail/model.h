#pragma once

#include "engine/sprouts/solver/detail/land_mover.h"

namespace napkin::sprouts::detail {

/// A smaller position that very likely has the same outcome: in a crowded region, three untouched
/// spots nearly always play like the land `1`. That is a guide for guessing, and never for proof.
Sum modelOf(const Sum& lands, LandMover& mover);

} // namespace napkin::sprouts::detail
