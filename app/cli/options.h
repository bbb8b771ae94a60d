#pragma once

#include <CLI/CLI.hpp>

namespace napkin::cli {

/// For whole numbers, of which CLI11 alone would read 010 as eight and wrap a negative one around.
inline CLI::Validator decimal() {
    const auto dropLeadingZeros = [](std::string& text) -> std::string {
        if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
            return text + " is not a whole number";
        }
        text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
        return {};
    };
    return {dropLeadingZeros, ""};
}

} // namespace napkin::cli
