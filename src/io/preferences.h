// The window's saved state. None of it affects the simulation.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>

#include "io/file_limits.h"

namespace flingwalk {

struct Preferences {
    bool has_position = false;  ///< Whether `x` and `y` are known.
    double x = 0;               ///< Desktop points.
    double y = 0;
    double width = 1280;  ///< Points.
    double height = 720;
    bool maximized = false;
    double ui_scale = 0;   ///< Of the panels. 0 follows the monitor.
    double frame_cap = 0;  ///< Hz. 0 follows the monitor.
    bool show_landing_marker = true;
    bool show_arrows = true;
    bool show_trail = true;
    bool show_footprints = true;
    bool show_legend = true;
    std::string unity_directory;  ///< Of the last export.
    std::string web_url;          ///< The base URL of shared links.

    bool operator==(const Preferences&) const = default;
};

struct PreferenceInfo {
    std::string_view key;
    std::variant<bool Preferences::*, double Preferences::*, std::string Preferences::*> member;
    double min = 0;
    double max = 1;
};

inline constexpr std::array<PreferenceInfo, 15> preference_table{{
    {"ui.placed", &Preferences::has_position},
    {"ui.x", &Preferences::x, -max_pointer, max_pointer},
    {"ui.y", &Preferences::y, -max_pointer, max_pointer},
    {"ui.width", &Preferences::width, 1, max_window_side},
    {"ui.height", &Preferences::height, 1, max_window_side},
    {"ui.maximized", &Preferences::maximized},
    {"ui.scale", &Preferences::ui_scale, 0, 4},
    {"ui.frame_cap", &Preferences::frame_cap, 0, 1000},
    {"ui.landing_mark", &Preferences::show_landing_marker},
    {"ui.arrows", &Preferences::show_arrows},
    {"ui.trail", &Preferences::show_trail},
    {"ui.footprints", &Preferences::show_footprints},
    {"ui.legend", &Preferences::show_legend},
    {"ui.unity_folder", &Preferences::unity_directory},
    {"ui.page_address", &Preferences::web_url},
}};

}  // namespace flingwalk
