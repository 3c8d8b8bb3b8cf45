// Edits the text of a scene or prefab as Unity's Inspector would. A YAML library would reformat it.
#pragma once

#include <span>
#include <string>

#include "io/unity_import.h"

namespace flingwalk {

struct FieldEdit {
    FieldLocation location;
    double value;
};

/// Replaces each serialized number, or sets an override on its prefab instance. Every other byte of
/// `file_text` stays. Throws `InputError` if a location is missing.
[[nodiscard]] std::string write_unity_fields(std::string_view file_text,
                                             std::span<const FieldEdit> edits);

}  // namespace flingwalk
