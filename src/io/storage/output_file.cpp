#include "io/storage/output_file.h"

#include <cerrno>
#include <iostream>
#include <random>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/paths.h"

namespace flingwalk {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".flingwalk-";

std::error_code get_last_error() {
    return {errno, std::generic_category()};
}

/// Standard output may be redirected to a file, which must be appended to instead of replaced.
std::ostream* find_standard_stream(const fs::path& path) {
    std::error_code ignored_error;
    if (fs::equivalent(path, "/dev/stdout", ignored_error)) return &std::cout;
    return fs::equivalent(path, "/dev/stderr", ignored_error) ? &std::cerr : nullptr;
}

/// Renaming a temporary file over `path` would ignore its permissions.
bool is_read_only(const fs::path& path) {
    constexpr fs::perms writable =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (fs::status(path).permissions() & writable) == fs::perms::none ||
           !std::ofstream(path, std::ios::app);
}

}  // namespace

OutputFile::OutputFile(const fs::path& target) : target_(target) {
    if (std::ostream* standard = find_standard_stream(target)) {
        stream_ = standard;
        return;
    }
    const bool exists = is_existing_path(target);
    if (!is_stream(target)) {
        if (exists && is_read_only(target))
            fail(std::make_error_code(std::errc::permission_denied));
        if (exists) target_ = fs::canonical(target);  // Preserve a symlink.
        // Random, so that two processes never share a temporary file.
        temporary_path_ = target_.parent_path() /
                          fmt::format("{}{:08x}.part", temporary_prefix, std::random_device{}());
    }
    file_.open(temporary_path_.empty() ? target_ : temporary_path_,
               std::ios::binary | (temporary_path_.empty() ? std::ios::app : std::ios::trunc));
    if (!file_) fail(get_last_error());
    if (!temporary_path_.empty()) lock_.emplace(temporary_path_, PathLock::Mode::wait);
    std::error_code ignored_error;
    if (exists && !temporary_path_.empty())
        fs::permissions(temporary_path_, fs::status(target_).permissions(), ignored_error);
}

OutputFile::~OutputFile() {
    file_.close();
    std::error_code ignored_error;
    fs::remove(temporary_path_, ignored_error);
}

void OutputFile::write(std::string_view bytes) {
    if (!stream_->write(bytes.data(), static_cast<std::streamsize>(bytes.size())))
        fail(get_last_error());
}

void OutputFile::flush() {
    if (!stream_->flush()) fail(get_last_error());
}

void OutputFile::commit() {
    flush();
    file_.close();
    std::error_code error;
    if (!temporary_path_.empty()) fs::rename(temporary_path_, target_, error);
    if (error) fail(error);
}

void OutputFile::fail(std::error_code cause) const {
    throw SystemError(fmt::format("cannot write {}: {}", to_utf8(target_), cause.message()));
}

void remove_temporary_files(const fs::path& directory) {
    std::error_code ignored_error;
    for (const auto& entry : fs::directory_iterator(directory, ignored_error)) {
        const std::string name = to_utf8(entry.path().filename());
        if (name.starts_with(temporary_prefix) && name.ends_with(".part") &&
            !PathLock(entry, PathLock::Mode::try_once).is_contended())
            fs::remove(entry, ignored_error);
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored_error;
    fs::create_directories(path.parent_path(), ignored_error);
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace flingwalk
