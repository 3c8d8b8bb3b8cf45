#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/unity_import.h"
#include "sim/initial_state.h"
#include "sim/params.h"

namespace flingwalk {

/// The user's map image, and what it replaced.
struct UserMap {
    std::string file;         ///< The name of its copy in the `MapImageStore`.
    std::string name;         ///< Of the file that the user opened.
    double aspect_ratio = 1;  ///< Height over width.
    /// The values of `get_map_params` and the start view, which removing the image restores.
    std::vector<Assignment> previous_values;
    std::optional<Viewpoint> previous_view;

    bool operator==(const UserMap&) const = default;
};

/// The parameters that a map image determines: the bounds, the projection and the zoom limit.
[[nodiscard]] inline ParamList get_map_params() {
    return {&get_param("pan.bounds"),          &get_param("pan.bounds_z"),
            &get_param("pan.bounds_center_x"), &get_param("pan.bounds_center_z"),
            &get_param("camera.projection"),   &get_param("camera.max_distance")};
}

/// Everything that the user has chosen. It is saved in the settings, and undo stores copies of it.
struct Project {
    Params params;
    std::optional<Params> baseline;
    /// If empty, the window starts from the default view.
    std::optional<Viewpoint> start_view;
    UnityImport unity_import;
    std::optional<UserMap> map;

    bool operator==(const Project&) const = default;
};

}  // namespace flingwalk
