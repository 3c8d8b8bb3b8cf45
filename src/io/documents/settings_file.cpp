#include "io/documents/settings_file.h"

#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/format/file_writer.h"
#include "io/format/tuning_file.h"
#include "io/paths.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"

namespace flingwalk {

namespace {

/// Applies to `stored` only what changed from `before` to `after`. Another window may have changed
/// the rest.
Settings merge_changes(Settings stored, const Settings& before, const Settings& after) {
    stored.project = apply_patch(stored.project, diff_projects(before.project, after.project));
    for (const PreferenceInfo& info : preference_table) {
        const auto copy_if_changed = [&](auto member) {
            if (after.preferences.*member != before.preferences.*member)
                stored.preferences.*member = after.preferences.*member;
        };
        std::visit(copy_if_changed, info.member);
    }
    return stored;
}

}  // namespace

std::optional<Settings> read_settings(const std::filesystem::path& file) {
    if (!is_existing_path(file)) return std::nullopt;
    return parse_settings(read_file(file), to_utf8(file));
}

SettingsFile::SettingsFile(std::filesystem::path file) : file_(std::move(file)) {
    saved_ = read_or_back_up().value_or(Settings{});
}

std::optional<Settings> SettingsFile::read_or_back_up() {
    try {
        return read_settings(file_);
    } catch (const InputError& error) {
        back_up_unreadable_file(error.what());
        return std::nullopt;
    }
}

std::filesystem::path SettingsFile::get_backup_path(int number) const {
    return file_.parent_path() / fmt::format("settings.unread-{}.toml", number);
}

bool SettingsFile::has_backup() const {
    return is_write_blocked_ || is_existing_path(get_backup_path(1));
}

void SettingsFile::back_up_unreadable_file(const std::string& reason) {
    std::error_code error;
    std::filesystem::path backup_path;
    for (int number = 1; backup_path.empty() || is_existing_path(backup_path); ++number) {
        backup_path = get_backup_path(number);
    }
    std::filesystem::rename(file_, backup_path, error);
    notice_ = "The saved settings could not be read.\n" + reason;
    if (error) {
        is_write_blocked_ = true;
        save_error_ = "cannot rename the unreadable settings file: " + error.message();
    } else {
        notice_ += "\nThe file is kept as " + to_utf8(backup_path.filename());
    }
}

TuningPatch SettingsFile::reload() {
    try {
        const std::string text = read_file(file_);
        if (std::exchange(last_read_text_, text) == text || text.empty()) return {};
        const Project stored = parse_settings(text, "").project;
        return diff_projects(std::exchange(saved_.project, stored), stored);
    } catch (const InputError&) {
        // An editor may be in mid-write. If the file stays invalid, `save` backs it up.
    }
    return {};
}

void SettingsFile::save(const Settings& current) {
    if (current == saved_) {
        if (!is_write_blocked_) save_error_.clear();
        return;
    }
    // A newer release, or an editor, may have written it since.
    const std::optional<Settings> stored = is_write_blocked_ ? std::nullopt : read_or_back_up();
    if (is_write_blocked_) return;
    try {
        write_file(file_, format_settings(merge_changes(stored.value_or(saved_), saved_, current)));
        saved_ = current;
        last_read_text_.clear();
        save_error_.clear();
    } catch (const std::runtime_error& error) {
        save_error_ = error.what();
    }
}

}  // namespace flingwalk
