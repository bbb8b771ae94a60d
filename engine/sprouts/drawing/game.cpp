#include "engine/sprouts/drawing/game.h"

namespace napkin::sprouts {

Game::Game(const Sheet& latest) : sheets_{latest.bare()}, current_(latest.moves().size()) {
    for (std::size_t move = 0; move < current_; ++move) {
        sheets_.push_back(sheets_.back().with(latest.line(move)));
    }
}

void Game::turnTo(std::size_t moves) {
    current_ = std::min(moves, sheets_.size() - 1);
}

void Game::play(Sheet next) {
    sheets_.erase(sheets_.begin() + static_cast<std::ptrdiff_t>(++current_), sheets_.end());
    sheets_.push_back(std::move(next));
}

void Game::redraw(Sheet redrawn) {
    sheets_[current_] = std::move(redrawn);
}

} // namespace napkin::sprouts
