#pragma once

#include <filesystem>
#include <string_view>

namespace napkin::cli {

/// Replaces the file whole or not at all.
void replaceFile(const std::filesystem::path& path, std::string_view contents);

} // namespace napkin::cli
