// The user's saved recordings, and the selected one: the last that was recorded, opened or clicked.
// Play, Save and Share apply to it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/recording.h"
#include "io/storage/named_file_store.h"

namespace flingwalk {

/// Functions that write a file throw `SystemError`.
class RecordingLibrary {
public:
    explicit RecordingLibrary(NamedFileStore file_store) : file_store_(std::move(file_store)) {}

    [[nodiscard]] const NamedFileStore& get_file_store() const { return file_store_; }
    [[nodiscard]] const Recording* get_selected() const {
        return selected_ ? &selected_->recording : nullptr;
    }
    /// Empty if it has no file in the store.
    [[nodiscard]] std::string get_selected_name() const { return selected_ ? selected_->name : ""; }

    /// Selects a recording that has no file in the store.
    void select(Recording recording);
    /// Throws `InputError` if its file is invalid.
    void select_saved(const std::string& name);

    void deselect_if_deleted();

    /// Replaces the selected recording with a longer version of it. `write_recordings` then saves
    /// it as "Unsaved N".
    void update_recording(Recording recording);
    /// Writes each recording whose file is missing or out of date.
    void write_recordings();

    /// Saves the selected recording as `name`, and deletes its "Unsaved" file.
    void save_as(const std::string& name);

private:
    struct Entry {
        Recording recording;
        std::string name;
        std::string text;  ///< Of its file, as it was read or written here.
        bool needs_writing = false;
    };

    /// Another window or tab may have used the name since.
    [[nodiscard]] bool is_file_unchanged(const Entry& entry) const;
    void write(Entry& entry, const std::string& name) const;
    void replace_selected(Entry entry);

    NamedFileStore file_store_;
    std::optional<Entry> selected_;
    /// Recordings that were deselected before their write succeeded.
    std::vector<Entry> unwritten_;
};

}  // namespace flingwalk
