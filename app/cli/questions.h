#pragma once

#include <functional>
#include <optional>
#include <string>

namespace napkin::cli {

inline constexpr int exitRefused = 1;
inline constexpr int exitWrongUsage = 2;

/// Turns a question into one line of output, or throws an Error.
using Answerer = std::function<std::string(const std::string& question)>;

/// Answers the question or, without one, each line of standard input. There a refused question
/// leaves an empty line, and the program fails once the rest are answered. A blank line stays
/// blank.
void answer(const std::optional<std::string>& question, const Answerer& answerer);

} // namespace napkin::cli
