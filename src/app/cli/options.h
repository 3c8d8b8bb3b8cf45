// The command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/window/window_options.h"
#include "io/documents/document.h"
#include "tuning/export/script_export.h"
#include "tuning/export/text_export.h"

namespace flingwalk {

enum class Subcommand { window, replay, export_values, apply, link, params };

/// An empty path or name is one that was not given.
struct Options : WindowOptions {
    Subcommand subcommand = Subcommand::window;
    std::filesystem::path file;
    FileType file_type = FileType::tuning;
    std::string preset;
    std::string player_name;
    std::string camera_name;
    std::string web_url;
    std::vector<Assignment> sets;
    std::filesystem::path trace;
    std::filesystem::path screenshot;
    std::filesystem::path record;
    std::filesystem::path unity_directory;
    ExportPart export_part = ExportPart::all;
    std::optional<ShortScript> script;
    bool is_dry_run = false;

    [[nodiscard]] bool has_values() const {
        return !file.empty() || !preset.empty() || !sets.empty();
    }
    /// A Unity file or an image with no other values opens over the saved settings, as a drop does.
    [[nodiscard]] bool opens_over_settings() const {
        return file_type != FileType::tuning && preset.empty() && sets.empty();
    }
};

/// Empty after `--help` or `--version`, which it prints. Throws `InputError`.
[[nodiscard]] std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace flingwalk
