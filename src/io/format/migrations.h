// Converts what an older format version stored.
#pragma once

#include <array>
#include <string_view>

#include "io/format/tuning_file.h"

namespace flingwalk {

/// Gives a file with events the defaults of its `version`. Any other file needs no migration: it
/// gets the current defaults for the keys that it omits.
void migrate_recording(TuningFile& file, int version);

/// Earlier releases saved these keys. They are accepted and ignored.
inline constexpr std::array<std::string_view, 3> retired_keys{"ui.plots", "start.side_margin",
                                                              "reset.side_margin"};

/// Version 6 stored one list of files, in the order of opening, and one list of fields.
struct OldUnityImport {
    std::vector<std::string> files;
    std::vector<ImportedField> fields;
};

/// Distributes the fields of `old_import` over the slots of `unity_import`.
void migrate_unity_import(UnityImport& unity_import, const OldUnityImport& old_import);

}  // namespace flingwalk
