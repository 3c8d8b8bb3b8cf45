#include "io/storage/file_batch.h"

#include <fmt/format.h>

#include "io/errors.h"
#include "io/paths.h"
#include "io/storage/read_file.h"

namespace flingwalk {

FileBatch::Entry& FileBatch::add_entry(const std::filesystem::path& path) {
    Entry& entry = files_.emplace_back();
    entry.path = path;
    if (is_existing_path(path)) entry.old_bytes = entry.read_bytes = read_file_if_exists(path);
    return entry;
}

void FileBatch::Entry::write(std::string_view bytes) {
    file.emplace(path).write(bytes);
    file->flush();
}

void FileBatch::Entry::commit() {
    if (file) return file->commit();
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error)
        throw SystemError(fmt::format("cannot remove {}: {}", to_utf8(path), error.message()));
}

FileBatch::~FileBatch() {
    files_.clear();
    std::error_code ignored_error;
    for (; !new_directories_.empty(); new_directories_.pop_back())
        std::filesystem::remove(new_directories_.back(), ignored_error);
}

void FileBatch::add(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::path directory;
    for (const std::filesystem::path& part : path.parent_path()) {
        if (is_existing_path(directory /= part)) continue;
        std::error_code error;
        if (std::filesystem::create_directory(directory, error))
            new_directories_.push_back(directory);
        if (error && !is_existing_path(directory) && directory.has_relative_path())
            throw SystemError(fmt::format("cannot create the directory {}: {}", to_utf8(directory),
                                          error.message()));
    }
    add_entry(path).write(bytes);
}

void FileBatch::replace(const std::filesystem::path& path, std::string_view expected_bytes,
                        std::string_view bytes) {
    Entry& entry = files_.emplace_back();
    entry.path = path;
    entry.old_bytes = expected_bytes;
    entry.write(bytes);
    if (!has_content(path, expected_bytes))
        throw InputError(to_utf8(path) + " has just been changed by another program; try again");
}

void FileBatch::remove(const std::filesystem::path& path) {
    add_entry(path);
}

void FileBatch::commit() {
    auto entry = files_.begin();
    try {
        for (; entry != files_.end(); ++entry) entry->commit();
    } catch (const SystemError&) {
        // Restore the files that were already replaced or removed.
        while (entry != files_.begin()) {
            const Entry& committed = *--entry;
            std::error_code ignored_error;
            if (committed.old_bytes) write_file(committed.path, *committed.old_bytes);
            if (!committed.old_bytes) std::filesystem::remove(committed.path, ignored_error);
        }
        throw;
    }
    new_directories_.clear();
}

}  // namespace flingwalk
