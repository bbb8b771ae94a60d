#pragma once

#include "engine/sprouts/solver/detail/game.h"

namespace napkin::sprouts::detail {

/// Normal play: each land is a part, and its value is its nimber. Two equal lands cancel.
class NormalGame final : public Game {
public:
    Sum sumOf(const Sum& lands, const Heartbeat& heartbeat) override;
    void forEachOption(Key part, const SumVisitor& visit, const Heartbeat& heartbeat) override;
    float difficultyOf(Key part) override;
    void write(Key part, std::string& text) const override;
    std::string read(std::string_view text) override;

private:
    LandMover mover_;
};

} // namespace napkin::sprouts::detail
