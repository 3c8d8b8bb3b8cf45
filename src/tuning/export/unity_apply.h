// Applies the tuned values to the imported scenes and prefabs. These may be the user's only copies,
// so it reads them again, verifies each result, keeps backups, and writes all files or none.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/project.h"
#include "io/unity/scene_importer.h"
#include "tuning/export/inspector_changes.h"

namespace flingwalk {

/// A scene or prefab as it is now.
struct UnitySource {
    std::filesystem::path path;
    std::string text;
    UnityDocument document;
};

// Both throw `InputError`.
[[nodiscard]] UnitySource read_unity_source(const std::filesystem::path& path,
                                            const ImportChoice& choice = {});
/// Reads each imported file that has a tuned field.
[[nodiscard]] std::vector<UnitySource> read_tuned_sources(const Project& project);

struct ApplyPlan {
    struct File {
        std::filesystem::path path;
        std::vector<InspectorChange> changes;
        std::string old_text;
        std::string new_text;
    };

    std::vector<InspectorChange> changes;
    std::vector<File> files;   ///< Only those that change.
    UnityImport unity_import;  ///< As it is once the files are written.
};

/// Writes nothing. Throws `InputError` if a tuned field has also changed in `sources`, or if a
/// result does not read back as intended.
[[nodiscard]] ApplyPlan plan_apply(const Project& project, std::vector<UnitySource> sources);

/// Returns the paths of the backups, which are under `user_directory`. Throws `SystemError` if it
/// cannot write, and `InputError` if a file has changed since the plan. Then no file is modified.
std::vector<std::filesystem::path> write_applied_files(
    const ApplyPlan& plan, const std::optional<std::filesystem::path>& user_directory);

}  // namespace flingwalk
