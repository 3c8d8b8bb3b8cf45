// The settings of a Cinemachine camera that change its view, and that Flingwalk does not model.
#pragma once

#include <string>
#include <vector>

#include "io/unity/component_finder.h"

namespace flingwalk {

/// One sentence for each.
[[nodiscard]] std::vector<std::string> describe_unmodeled_settings(const CameraComponents& camera,
                                                                   const Component* main_camera);

}  // namespace flingwalk
