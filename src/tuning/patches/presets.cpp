#include "tuning/patches/presets.h"

#include <algorithm>

#include "io/format/builtin.h"

namespace flingwalk {
namespace {

/// The preset's values, over the defaults for whatever other presets may have changed in `groups`.
std::vector<Assignment> get_preset_values(std::string_view name,
                                          std::initializer_list<ParamGroup> groups) {
    std::vector<Assignment> values = load_builtin_preset("default");
    std::erase_if(values, [&](Assignment value) {
        return std::ranges::count(groups, value.param->group) == 0;
    });
    const std::vector<Assignment> overrides = load_builtin_preset(name);
    values.insert(values.end(), overrides.begin(), overrides.end());
    return values;
}

Preset make_glide_preset(const char* label, std::string_view name, std::string_view description) {
    return {label, description, "Sets the glide.", get_preset_values(name, {ParamGroup::fling})};
}

Preset make_character_preset(const char* label, std::string_view name,
                             std::string_view description) {
    return {label, description, "Sets the character.",
            get_preset_values(name, {ParamGroup::turn, ParamGroup::walk, ParamGroup::jump})};
}

Preset make_starter_preset() {
    return {"Starter", "Starter Assets", "Sets the character and the camera that follows it.",
            get_preset_values("starter", {ParamGroup::follow, ParamGroup::turn, ParamGroup::walk,
                                          ParamGroup::jump})};
}

Preset make_full_preset(const char* label, std::string_view name, std::string_view description) {
    return {label, description, "Sets the glide, the cameras and the character.",
            get_preset_values(name, {ParamGroup::fling, ParamGroup::zoom, ParamGroup::follow,
                                     ParamGroup::turn, ParamGroup::walk, ParamGroup::jump})};
}

Preset make_default_preset() {
    Preset preset{"Default", "Easy and even", "Sets every value back to its default.", {}};
    for (const ParamInfo& info : get_param_table()) {
        if (info.key != "camera.mode") preset.values.push_back({&info, info.get_default()});
    }
    return preset;
}

}  // namespace

std::span<const Preset> get_panel_presets() {
    static const std::vector<Preset> presets{
        make_default_preset(),
        make_full_preset("Snappy", "snappy", "Stops at once"),
        make_full_preset("Floaty", "floaty", "Drifts and swings"),
        make_full_preset("Classic", "classic", "Original scripts"),
        make_glide_preset("iOS", "ios", "A long, soft glide"),
        make_glide_preset("Android", "android", "A short, firm glide"),
        make_starter_preset(),
        make_character_preset("Action", "action", "Planted stops"),
        make_character_preset("Platformer", "platformer", "High, free jumps")};
    return presets;
}

}  // namespace flingwalk
