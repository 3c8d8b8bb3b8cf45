// Maps a Cinemachine camera and its target to parameters.
#pragma once

#include <optional>

#include "io/unity/field_reader.h"

namespace flingwalk {

/// What a script gives at run time to a camera that has no target.
[[nodiscard]] std::optional<ObjectRef> get_default_target(const FieldReader& reader);

/// Reads the height of the camera's `target`. It is editable if that is a descendant of the
/// character.
void read_look_height(FieldReader& reader, const std::optional<ObjectRef>& target);

void read_camera(FieldReader& reader, const CameraComponents& camera);

}  // namespace flingwalk
