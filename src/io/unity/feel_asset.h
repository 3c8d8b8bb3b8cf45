// Reads and writes the Unity package's `Feel.asset`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/param_table.h"
#include "sim/initial_state.h"
#include "sim/params.h"

namespace flingwalk {

struct FeelAsset {
    std::vector<Assignment> values;
    Viewpoint view;
};

/// "pan.stop_speed" is "stopSpeed".
[[nodiscard]] std::string get_feel_field_name(const ParamInfo& info);

[[nodiscard]] std::string format_feel_asset(const Params& params, const Viewpoint& view,
                                            std::string_view name = "Feel");

/// `generated`, plus the fields and objects that the user added to the `existing` asset.
[[nodiscard]] std::string merge_user_additions(const std::string& generated,
                                               std::string_view existing);

/// Reads the values and the view as a preset, and ignores unknown fields. Throws `InputError`.
[[nodiscard]] FeelAsset parse_feel_asset(std::string_view text, std::string_view name);

[[nodiscard]] std::string format_feel_asset_meta();

/// The components' .meta files name this fixed GUID as their default `feel`.
[[nodiscard]] std::string_view get_feel_asset_guid();

[[nodiscard]] std::string_view get_feel_script_guid();

}  // namespace flingwalk
