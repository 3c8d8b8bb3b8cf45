#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "io/storage/output_file.h"

namespace flingwalk {

/// Writes and removes several files, all or none. Unless it is committed, it also removes the
/// directories that it created.
class FileBatch {
public:
    FileBatch() = default;
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    ~FileBatch();

    /// Each throws `SystemError`.
    void add(const std::filesystem::path& path, std::string_view bytes);
    /// Like `add`, but throws `InputError` unless the file has `expected_bytes`, which must outlive
    /// the batch.
    void replace(const std::filesystem::path& path, std::string_view expected_bytes,
                 std::string_view bytes);
    void remove(const std::filesystem::path& path);
    void commit();

private:
    struct Entry {
        void write(std::string_view bytes);
        void commit();

        std::filesystem::path path;
        std::optional<std::string_view> old_bytes;  ///< Empty if the file is new.
        std::string read_bytes;          ///< What `old_bytes` views, unless it was given.
        std::optional<OutputFile> file;  ///< Empty for a removal.
    };

    /// With the file's current bytes.
    Entry& add_entry(const std::filesystem::path& path);

    std::deque<Entry> files_;
    std::vector<std::filesystem::path> new_directories_;  ///< Parents first.
};

}  // namespace flingwalk
