#pragma once

#include <filesystem>

namespace flingwalk {

/// An advisory lock between processes, on an existing file or directory. It ends with its process,
/// and leaves nothing in the path. Where the file system has no locks, it always succeeds.
class PathLock {
public:
    enum class Mode { wait, try_once };

    PathLock(const std::filesystem::path& path, Mode mode);
    PathLock(const PathLock&) = delete;
    PathLock& operator=(const PathLock&) = delete;
    ~PathLock();

    /// True only with `try_once`, if another lock has the path.
    [[nodiscard]] bool is_contended() const { return is_contended_; }

private:
    int descriptor_ = -1;
    bool is_contended_ = false;
};

}  // namespace flingwalk
