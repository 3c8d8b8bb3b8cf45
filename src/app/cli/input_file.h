// From the command line's files and values to one set of values.
#pragma once

#include "app/cli/options.h"
#include "io/documents/document.h"
#include "io/recording.h"

namespace flingwalk {

/// A file's values, also those of a Unity scene or prefab.
struct InputFile {
    TuningFile file;
    UnityImport unity_import;
    std::string diagnostics;  ///< Of the import.
};

/// Later sources win: the file or, with none, `saved`; then `--preset`; then `--set`. The last two
/// also reach the baseline, where it has no override. The window's image has no values.
[[nodiscard]] InputFile load_input_file(const Options& options, const InputFile& saved = {});

/// `--player` and `--camera`, or else the window's saved choice for that file. A replay never
/// depends on the settings.
[[nodiscard]] ImportChoice make_import_choice(const Options& options);

}  // namespace flingwalk
