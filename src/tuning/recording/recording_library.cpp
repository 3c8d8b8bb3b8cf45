#include "tuning/recording/recording_library.h"

#include <filesystem>
#include <utility>

#include "io/format/file_writer.h"
#include "io/format/tuning_file.h"
#include "io/paths.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"

namespace flingwalk {

namespace {

constexpr std::string_view unnamed_prefix = "Unsaved";

}  // namespace

void RecordingLibrary::select(Recording recording) {
    replace_selected({std::move(recording)});
}

void RecordingLibrary::select_saved(const std::string& name) {
    const std::string text = read_file(file_store_.get_path(name));
    replace_selected({to_recording(parse_tuning_file(text, name)), name, text});
}

void RecordingLibrary::deselect_if_deleted() {
    if (selected_ && !selected_->needs_writing && !selected_->name.empty() &&
        !file_store_.contains(selected_->name))
        selected_.reset();
}

void RecordingLibrary::replace_selected(Entry entry) {
    if (selected_ && selected_->needs_writing) unwritten_.push_back(std::move(*selected_));
    selected_ = std::move(entry);
}

void RecordingLibrary::update_recording(Recording recording) {
    if (!selected_) return;
    selected_->recording = std::move(recording);
    selected_->needs_writing = true;
}

void RecordingLibrary::write_recordings() {
    const auto write_unnamed = [this](Entry& entry) {
        write(entry,
              is_file_unchanged(entry) ? entry.name : file_store_.find_unused_name(unnamed_prefix));
    };
    for (; !unwritten_.empty(); unwritten_.pop_back()) write_unnamed(unwritten_.back());
    if (selected_ && selected_->needs_writing) write_unnamed(*selected_);
}

void RecordingLibrary::save_as(const std::string& name) {
    if (!selected_) return;
    const std::string old_name = selected_->name;
    const bool is_rename =
        old_name.starts_with(unnamed_prefix) && is_file_unchanged(*selected_) &&
        !is_same_file(file_store_.get_path(old_name), file_store_.get_path(name));
    write(*selected_, name);
    std::error_code ignored_error;
    if (is_rename) std::filesystem::remove(file_store_.get_path(old_name), ignored_error);
}

bool RecordingLibrary::is_file_unchanged(const Entry& entry) const {
    return !entry.name.empty() &&
           read_file_if_exists(file_store_.get_path(entry.name)) == entry.text;
}

void RecordingLibrary::write(Entry& entry, const std::string& name) const {
    std::string text = format_recording(entry.recording);
    write_file(file_store_.get_path(name), text);
    entry.name = name;
    entry.text = std::move(text);
    entry.needs_writing = false;
}

}  // namespace flingwalk
