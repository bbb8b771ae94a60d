#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Arguments and output are UTF-8, but on Windows a path does not take `char` for that.
namespace napkin::cli {

inline std::filesystem::path pathNamed(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

/// With forward slashes, so that output is the same on every system.
inline std::string nameOfPath(const std::filesystem::path& path) {
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

} // namespace napkin::cli
