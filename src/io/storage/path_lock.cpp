#include "io/storage/path_lock.h"

#include <cerrno>

#include <fcntl.h>
#ifdef _WIN32
#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include "io/paths.h"
#include "io/text.h"
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace flingwalk {

#ifdef _WIN32

/// Windows cannot lock a directory, so the lock is a temporary file that is opened exclusively.
PathLock::PathLock(const std::filesystem::path& path, Mode mode) {
    constexpr int max_attempts = 3000;
    std::error_code ignored_error;
    const std::string name =
        to_lower(to_utf8(std::filesystem::weakly_canonical(path, ignored_error)));
    const std::filesystem::path lock_file =
        std::filesystem::temp_directory_path(ignored_error) /
        fmt::format("flingwalk-{:x}.lock", std::hash<std::string>{}(name));
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
        if (_wsopen_s(&descriptor_, lock_file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY,
                      _SH_DENYRW, _S_IREAD | _S_IWRITE) != EACCES)
            return;
        is_contended_ = mode == Mode::try_once;
        if (is_contended_) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

PathLock::~PathLock() {
    if (descriptor_ >= 0) _close(descriptor_);
}

#else

PathLock::PathLock(const std::filesystem::path& path, Mode mode)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) return;
    is_contended_ = flock(descriptor_, mode == Mode::wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 &&
                    errno == EWOULDBLOCK;
}

PathLock::~PathLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

#endif

}  // namespace flingwalk
