// Reads and saves the settings, which several windows may share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "io/settings.h"
#include "io/tuning_patch.h"

namespace flingwalk {

/// Empty if `file` is missing. Throws `InputError` if it is invalid or of a newer version.
[[nodiscard]] std::optional<Settings> read_settings(const std::filesystem::path& file);

class SettingsFile {
public:
    /// Reads `file`. If it is invalid or of a newer version, it is renamed as a backup.
    explicit SettingsFile(std::filesystem::path file);

    [[nodiscard]] const Settings& get_saved() const { return saved_; }

    /// The message about an unreadable file, or empty. Each is returned once.
    [[nodiscard]] std::string consume_notice() { return std::exchange(notice_, {}); }

    /// Whether unreadable settings are kept, from this run or an earlier one.
    [[nodiscard]] bool has_backup() const;

    /// Why the last save failed, or empty.
    [[nodiscard]] const std::string& get_save_error() const { return save_error_; }

    /// Saves what has changed in `current`. After a failure, the next call retries.
    void save(const Settings& current);

    /// Reads the file again. Returns what another window has changed in the project.
    [[nodiscard]] TuningPatch reload();

private:
    [[nodiscard]] std::filesystem::path get_backup_path(int number) const;
    std::optional<Settings> read_or_back_up();
    void back_up_unreadable_file(const std::string& reason);

    std::filesystem::path file_;
    Settings saved_;
    std::string notice_;
    std::string save_error_;
    bool is_write_blocked_ = false;
    std::string last_read_text_;  ///< The file's text at the last `reload`.
};

}  // namespace flingwalk
