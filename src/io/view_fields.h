// The scalar fields of a Viewpoint, in the order of a `view` event.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "io/file_limits.h"
#include "sim/initial_state.h"

namespace flingwalk {

struct ViewField {
    std::string_view key;
    double Viewpoint::*member;
    double min;
    double max;
};

inline constexpr std::array<ViewField, 5> view_fields{{
    {"yaw", &Viewpoint::yaw_deg, -max_angle_deg, max_angle_deg},
    {"pitch", &Viewpoint::pitch_deg, min_pitch_deg, max_pitch_deg},
    {"distance", &Viewpoint::distance, min_map_distance, max_map_distance},
    {"follow_orbit", &Viewpoint::follow_orbit, 0, 1},
    {"follow_zoom", &Viewpoint::follow_zoom, min_follow_zoom, max_follow_zoom},
}};

/// The nearest state that a file may store. An endless glide can exceed the limits.
[[nodiscard]] inline InitialState clamp_to_file_limits(InitialState start) {
    start.view.focus = glm::clamp(start.view.focus, -max_coordinate, max_coordinate);
    start.object = glm::clamp(start.object, -max_coordinate, max_coordinate);
    start.character = glm::clamp(start.character, -max_coordinate, max_coordinate);
    start.focus_height = std::min(start.focus_height, max_coordinate);
    for (const ViewField& field : view_fields)
        start.view.*field.member = std::clamp(start.view.*field.member, field.min, field.max);
    return start;
}

}  // namespace flingwalk
