#include "engine/common/file.h"

#include "engine/common/error.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace napkin {
namespace {

namespace fs = std::filesystem;

constexpr auto notSaved = ErrorKind("file.not-saved", "“%1” could not be saved.");
constexpr auto folderNotMade =
    ErrorKind("file.folder-not-made", "The folder “%1” could not be made.");
constexpr auto notOpened = ErrorKind("file.not-opened", "“%1” could not be opened: %2.");
constexpr auto tooLarge = ErrorKind("file.too-large", "“%1” is larger than the limit of %2 MB.");
constexpr auto notSetAside = ErrorKind(
    "file.not-set-aside", "“%1” is damaged and could not be set aside: %2. It is left as it is.");
constexpr auto busy = ErrorKind("file.busy", "Another window is saving it. Please try again.");
constexpr auto diskFull = ErrorKind("file.disk-full", "The disk is full.");
constexpr auto readOnly = ErrorKind("file.read-only", "The file or its folder is read-only.");
constexpr auto noFolder = ErrorKind("file.no-folder", "Its folder does not exist.");
constexpr auto notAFile = ErrorKind("file.not-a-file", "A folder or a device has that name.");
constexpr auto fileInTheWay = ErrorKind("file.in-the-way", "A file is in its way.");
constexpr auto systemCause = ErrorKind("file.system-cause", "The system says: %1.");

#ifdef _WIN32
std::FILE* createNew(const fs::path& path) {
    const int descriptor =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool mayWrite(const fs::path& path) {
    constexpr int writing = 2;
    return _waccess(path.c_str(), writing) == 0;
}

bool syncFile(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

/// Windows has no call for this.
void syncFolder(const fs::path& /*folder*/) {}

constexpr int lockedElsewhere = EACCES;

int openLocked(const fs::path& path) {
    return _wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
                   _S_IREAD | _S_IWRITE);
}
#else
std::FILE* createNew(const fs::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool mayWrite(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

bool syncFile(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

/// Makes a rename last. Some file systems cannot, and the file is whole either way.
void syncFolder(const fs::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

constexpr int lockedElsewhere = EWOULDBLOCK;

int openLocked(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    // Some network drives have no locks, and saving without one is better than not saving.
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == lockedElsewhere) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}
#endif

void throwErrnoUnless(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// A new file beside its target, which is removed unless it has taken the target's place.
class Draft {
public:
    explicit Draft(const fs::path& folder)
        : path_(folder / (".napkin-" + std::to_string(std::random_device()()) + ".tmp")),
          file_(createNew(path_), &std::fclose) {
        throwErrnoUnless(file_ != nullptr);
    }

    ~Draft() {
        file_.reset();
        std::error_code alreadyGone;
        fs::remove(path_, alreadyGone);
    }

    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    void setPermissions(fs::perms permissions) const {
        std::error_code unsupported; // as on a memory stick
        fs::permissions(path_, permissions, unsupported);
    }

    void commit(std::string_view contents, const fs::path& target) {
        throwErrnoUnless(contents.empty() ||
                         std::fwrite(contents.data(), contents.size(), 1, file_.get()) == 1);
        throwErrnoUnless(std::fflush(file_.get()) == 0 && syncFile(file_.get()));
        throwErrnoUnless(std::fclose(file_.release()) == 0);
        fs::rename(path_, target);
        syncFolder(target.parent_path());
    }

private:
    fs::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

Error explained(std::error_code failure) {
    using enum std::errc;
    if (failure == no_space_on_device) {
        return Error(diskFull);
    }
    if (failure == permission_denied || failure == read_only_file_system) {
        return Error(readOnly);
    }
    if (failure == no_such_file_or_directory || failure == not_a_directory) {
        return Error(noFolder);
    }
    return Error(systemCause, {failure.message()});
}

} // namespace

fs::path pathNamed(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

std::string shownName(fs::path path) {
    const std::u8string name = path.make_preferred().u8string();
    return {name.begin(), name.end()};
}

std::string readFile(const fs::path& path, std::size_t mostMegabytes) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    for (std::array<char, 1 << 16> block{}; file;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block.begin(), block.begin() + file.gcount());
        if (bytes.size() > mostMegabytes << 20) {
            throw Error(tooLarge, {shownName(path), std::to_string(mostMegabytes)});
        }
    }
    if (!file.eof()) {
        throw Error(notOpened, {shownName(path), std::generic_category().message(errno)});
    }
    return bytes;
}

void replaceFile(const fs::path& path, std::string_view contents) {
    try {
        const fs::file_status old = fs::status(path);
        if (exists(old) && !is_regular_file(old)) {
            throw Error(notSaved, {shownName(path)}, Error(notAFile));
        }
        const fs::path target = exists(old) ? canonical(path) : absolute(path);
        Draft draft(target.parent_path());
        if (exists(old)) {
            throwErrnoUnless(mayWrite(target));
            draft.setPermissions(old.permissions());
        }
        draft.commit(contents, target);
    } catch (const std::system_error& failure) {
        throw Error(notSaved, {shownName(path)}, explained(failure.code()));
    }
}

void makeFolder(const fs::path& path) {
    try {
        create_directories(path);
    } catch (const std::system_error& failure) {
        const bool meetsFile = failure.code() == std::errc::not_a_directory ||
                               failure.code() == std::errc::file_exists;
        throw Error(folderNotMade, {shownName(path)},
                    meetsFile ? Error(fileInTheWay) : explained(failure.code()));
    }
}

fs::path setDamagedFileAside(const fs::path& path) {
    try {
        fs::path aside = fs::path(path).concat(".damaged");
        for (int number = 2; exists(aside); ++number) {
            aside = fs::path(path).concat(".damaged-" + std::to_string(number));
        }
        fs::rename(path, aside);
        return aside;
    } catch (const std::system_error& failure) {
        throw Error(notSetAside, {shownName(path), failure.code().message()});
    }
}

FileLock::FileLock(const fs::path& guarded) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    try {
        create_directories(absolute(guarded).parent_path());
        while ((descriptor_ = openLocked(fs::path(guarded).concat(".lock"))) < 0) {
            throwErrnoUnless(errno == lockedElsewhere);
            if (std::chrono::steady_clock::now() > deadline) {
                throw Error(notSaved, {shownName(guarded)}, Error(busy));
            }
            std::this_thread::sleep_for(2ms);
        }
    } catch (const std::system_error& failure) {
        throw Error(notSaved, {shownName(guarded)}, explained(failure.code()));
    }
}

FileLock::~FileLock() {
    close(descriptor_);
}

} // namespace napkin
