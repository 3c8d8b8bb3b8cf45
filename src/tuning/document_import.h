// Opens files and links. The rules are the same for a drop, a paste, the web page's URL and the
// command line.
#pragma once

#include "tuning/app_state.h"
#include "tuning/import_batch.h"

namespace flingwalk {

/// The values that `preset` sets. A partial start view is completed from that of `project`.
[[nodiscard]] TuningPatch make_preset_patch(const PresetDocument& preset, const Project& project);

/// Applies all values as one undo step, with one message. Of several recordings or links, only the
/// last is previewed. Throws `InputError` for a scene or an image while the run is logged.
void open_batch(AppState& app_state, const ImportBatch& batch);

/// Whether `batch` has another player than that of `project`, whose changes are not applied yet.
[[nodiscard]] bool replaces_unapplied_changes(const Project& project, const ImportBatch& batch);

/// Reads the imported Unity files again. Throws `InputError` if one cannot be read.
[[nodiscard]] ImportBatch read_imported_files(const UnityImport& unity_import);
[[nodiscard]] ImportBatch read_imported_file(const std::string& file, const ImportChoice& choice);

/// Removes the map image, as one undo step. Throws `InputError` while the run is logged.
void restore_town(AppState& app_state);

}  // namespace flingwalk
