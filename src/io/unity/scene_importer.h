// Imports the player, the camera and the pan script from a Unity scene or prefab.
#pragma once

#include <filesystem>
#include <string>

#include "io/unity_import.h"

namespace flingwalk {

struct UnityDocument {
    UnityImport unity_import;
    std::string diagnostics;  ///< For the user: what was and was not imported.
};

/// `text` is the content of `path`. Prefabs are resolved in its project. Throws `InputError`.
[[nodiscard]] UnityDocument import_unity_file(const std::filesystem::path& path,
                                              std::string_view text,
                                              const ImportChoice& choice = {});

}  // namespace flingwalk
