// Merges an opened Unity file into the project's import, slot by slot.
#pragma once

#include "io/tuning_patch.h"

namespace flingwalk {

/// Another file replaces the slots that it has, and their values. A file that is already imported
/// refreshes its own slots and fills empty ones: untouched values follow it, and tuned ones stay.
[[nodiscard]] TuningPatch make_import_patch(const Project& project, const UnityImport& opened);

/// Replaces the whole import with a later state of the same files. Tuned values stay.
[[nodiscard]] TuningPatch make_refresh_patch(const Project& project, const UnityImport& refreshed);

/// Whether `opened` has another player, and replaces a slot whose values the user has tuned.
[[nodiscard]] bool replaces_unapplied_changes(const Project& project, const UnityImport& opened);

}  // namespace flingwalk
