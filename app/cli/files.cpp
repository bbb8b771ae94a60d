#include "app/cli/files.h"

#include <cerrno>
#include <fstream>

namespace napkin::cli {

void replaceFile(const std::filesystem::path& path, std::string_view contents) {
    const std::filesystem::path draft = path.string() + ".new";
    std::error_code failure;
    if (std::ofstream(draft, std::ios::binary) << contents << std::flush) {
        std::filesystem::rename(draft, path, failure);
    } else {
        failure.assign(errno, std::generic_category());
    }
    if (failure) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw std::system_error(failure, "Cannot write " + path.string());
    }
}

} // namespace napkin::cli
