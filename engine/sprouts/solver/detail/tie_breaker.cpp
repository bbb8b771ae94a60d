#include "engine/sprouts/solver/detail/tie_breaker.h"

#include <algorithm>

namespace napkin::sprouts::detail {
namespace {

/// Contrived lands have exponentially many spellings. Any one of them is still a true name.
constexpr std::size_t mostSpellings = 256;

} // namespace

Index TieBreaker::pick(Index count) {
    if (count == 1) {
        return 0;
    }
    if (depth_ == path_.size()) {
        path_.push_back({0, count});
    }
    return path_[depth_++].taken;
}

bool TieBreaker::wantsAnother(Key spelling) {
    const std::span earlier(attempts_.data(), attemptCount_);
    const auto same = std::ranges::find(earlier, spelling, &Attempt::spelling);
    if (same != earlier.end()) {
        // A symmetry maps the earlier path to this one, so nothing is new past their fork.
        path_.erase(std::ranges::mismatch(path_, same->path).in1 + 1, path_.end());
    } else {
        attempts_.resize(std::max(attempts_.size(), attemptCount_ + 1));
        attempts_[attemptCount_].spelling = spelling;
        attempts_[attemptCount_].path = path_;
        least_ = spelling < least() ? attemptCount_ : least_;
        ++attemptCount_;
    }
    while (!path_.empty() && ++path_.back().taken == path_.back().count) {
        path_.pop_back();
    }
    depth_ = 0;
    return !path_.empty() && attemptCount_ < mostSpellings;
}

} // namespace napkin::sprouts::detail
