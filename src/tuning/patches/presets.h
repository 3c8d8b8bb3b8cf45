// The built-in presets as the panel loads them. Unlike `--preset`, each sets only its own groups of
// parameters. So a character preset keeps the glide, and only Default changes the map's bounds.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "io/param_table.h"

namespace flingwalk {

struct Preset {
    const char* label;
    std::string_view description;
    std::string_view scope_description;
    std::vector<Assignment> values;
};

[[nodiscard]] std::span<const Preset> get_panel_presets();

}  // namespace flingwalk
