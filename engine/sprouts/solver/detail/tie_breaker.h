#pragma once

#include "engine/sprouts/solver/detail/sketch.h"

#include <string>
#include <vector>

namespace napkin::sprouts::detail {

/// Leads repeated spellings of one land through every way to break their ties, and keeps the least.
class TieBreaker {
public:
    void start() {
        path_.clear();
        depth_ = 0;
        attemptCount_ = 0;
        least_ = 0;
    }

    /// Which of `count` equally good candidates the current spelling takes.
    Index pick(Index count);

    /// Whether the spelling just made is the only one.
    bool metNoTie() const { return path_.empty(); }

    /// Takes a finished spelling and tells whether another is needed.
    bool wantsAnother(Key spelling);
    Key least() const { return attempts_[least_].spelling; }

private:
    struct Tie {
        Index taken;
        Index count;

        bool operator==(const Tie&) const = default;
    };
    struct Attempt {
        std::string spelling;
        std::vector<Tie> path;
    };

    std::vector<Tie> path_;
    std::size_t depth_ = 0;
    /// Only the first `attemptCount_` are current; the others lend their storage.
    std::vector<Attempt> attempts_;
    std::size_t attemptCount_ = 0;
    std::size_t least_ = 0;
};

} // namespace napkin::sprouts::detail
