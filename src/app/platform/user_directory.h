#pragma once

#include <filesystem>
#include <optional>

#include "io/storage/named_file_store.h"

namespace flingwalk {

/// The directory of the settings, presets and recordings. Empty if the system has none, as when
/// `HOME` is not set.
[[nodiscard]] std::optional<std::filesystem::path> get_user_directory();

[[nodiscard]] std::optional<std::filesystem::path> get_settings_path();

[[nodiscard]] inline NamedFileStore get_saved_presets() {
    return {get_user_directory(), "presets"};
}

/// Removes the temporary files that a killed process left there.
void clean_user_directory();

}  // namespace flingwalk
