// Atomic file replacement: a failed write leaves the existing file unchanged.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>
#include <system_error>

#include "io/storage/path_lock.h"

namespace flingwalk {

/// Writes a temporary file beside the target, and renames it on `commit`. Failures throw
/// `SystemError`.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& target);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);

    void flush();
    void commit();

private:
    [[noreturn]] void fail(std::error_code cause) const;

    std::filesystem::path target_;
    std::filesystem::path
        temporary_path_;            ///< Empty for a pipe or a device, which is written directly.
    std::optional<PathLock> lock_;  ///< Tells `remove_temporary_files` that the file is in use.
    std::ofstream file_;
    std::ostream* stream_ = &file_;
};

/// Removes the temporary files that a killed process left in `directory`.
void remove_temporary_files(const std::filesystem::path& directory);

/// Replaces a file atomically, and creates its directory if needed.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace flingwalk
