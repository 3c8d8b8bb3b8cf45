// Maps the fields of the player, the camera and the pan script to parameters. A field that cannot
// be mapped exactly gets a diagnostic.
#pragma once

#include <string>
#include <vector>

#include "io/unity/component_finder.h"
#include "io/unity_import.h"

namespace flingwalk {

struct FieldMappingResult {
    UnityImport unity_import;                         ///< With no file paths.
    std::vector<std::string> component_descriptions;  ///< Such as `the camera "FollowState"`.
    std::vector<std::string> diagnostics;
};

[[nodiscard]] FieldMappingResult map_imported_fields(const ComponentFinder& finder,
                                                     const Hierarchy& hierarchy);

}  // namespace flingwalk
