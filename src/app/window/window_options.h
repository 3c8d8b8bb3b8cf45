#pragma once

#include <optional>

#include <glm/vec2.hpp>

namespace flingwalk {

/// The window's command-line flags. Each applies to one run, and is not saved.
struct WindowOptions {
    std::optional<double> fps;
    std::optional<glm::ivec2> size;
    std::optional<double> quit_after_s;
    std::optional<double> ui_scale;
    std::optional<int> benchmark_frames;
    std::optional<int> msaa;
    bool hide_ui = false;
    bool has_arguments = false;
    /// False if a file on the command line sets the window's size.
    bool restores_placement = true;
};

}  // namespace flingwalk
