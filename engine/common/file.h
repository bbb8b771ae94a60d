#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Each function that touches a file throws an Error that names the file and the cause.
namespace napkin {

/// Names are UTF-8, but on Windows a path does not take `char` for that.
std::filesystem::path pathNamed(std::string_view name);
/// As the system's own programs show it.
std::string shownName(std::filesystem::path path);

/// Refuses a larger file without reading it all. `textOf` makes the bytes text.
std::string readFile(const std::filesystem::path& path, std::size_t mostMegabytes);

/// Replaces the file whole or not at all, and returns once it is on the disk. A link is followed
/// and the old file's permissions stay.
void replaceFile(const std::filesystem::path& path, std::string_view contents);

/// Makes the folders above it too. One that exists is fine.
void makeFolder(const std::filesystem::path& path);

/// Renames a damaged file so that nothing overwrites it, and returns the new path.
std::filesystem::path setDamagedFileAside(const std::filesystem::path& path);

/// While it lives, no other process or thread has one for the same file. The system ends it with
/// its process, however that dies. Waits a few seconds for another holder, and makes the folder.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& guarded);
    ~FileLock();

    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int descriptor_ = -1;
};

} // namespace napkin
