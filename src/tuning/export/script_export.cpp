#include "tuning/export/script_export.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "embedded/embedded.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "io/unity_fields.h"

namespace flingwalk {
namespace {

std::string_view get_feature_name(const ParamInfo& info) {
    if (info.key == "pan.curve" || info.key == "pan.friction") return "Android's curve";
    if (info.key == "move.run_speed") return "the run";
    if (info.group == ParamGroup::bounds) return "the bounds";
    if (info.group == ParamGroup::jump) return "the jump";
    return info.get_section() == "pan" ? "some release settings" : "some walk settings";
}

/// The tuned features in the script's section that it has no field for.
std::vector<std::string_view> list_omitted_features(ShortScript script, const Params& params) {
    const bool is_pan = script == ShortScript::pan;
    if (!is_pan && !params.move.uses_root_motion_model())
        return {"this model's acceleration", "run", "jump"};
    constexpr std::array<std::string_view, 8> supported_keys{
        "pan.deceleration_rate",     "pan.stop_speed",   "pan.mode",
        "move.rotation_smooth_time", "move.walk_speed",  "move.gravity",
        "move.axis_sensitivity",     "move.axis_gravity"};
    std::vector<std::string_view> features;
    for (const ParamInfo& info : get_param_table()) {
        const bool is_omitted = info.get_section() == (is_pan ? "pan" : "move") &&
                                info.is_used(params) && info.get(params) != info.get_default() &&
                                std::ranges::count(supported_keys, info.key) == 0;
        if (is_omitted && std::ranges::count(features, get_feature_name(info)) == 0)
            features.push_back(get_feature_name(info));
    }
    return features;
}

}  // namespace

std::string_view get_short_script_name(ShortScript script) {
    return script == ShortScript::pan ? "FlingPan" : "TurningWalker";
}

std::string describe_omissions(ShortScript script, const Params& params) {
    const std::string_view name = get_short_script_name(script);
    if (script == ShortScript::pan ? params.pan.model == PanModel::classic
                                   : params.move.model == MoveModel::classic)
        return fmt::format("{} does not reproduce the classic model's bugs.", name);
    std::vector<std::string_view> features = list_omitted_features(script, params);
    if (features.empty()) return {};
    const std::string_view last = features.back();
    features.pop_back();
    return fmt::format("{} leaves out {}{}{}, which the Unity package has.", name,
                       fmt::join(features, ", "), features.empty() ? "" : " and ", last);
}

Params remove_classic_stop_speed(Params params) {
    constexpr double classic_stop_speed = 1;  // m/s
    if (params.pan.model == PanModel::classic && params.pan.stop_speed == classic_stop_speed)
        params.pan.stop_speed = PanParams{}.stop_speed;
    return params;
}

std::string format_short_script(ShortScript script, const Params& tuned) {
    const Params params = remove_classic_stop_speed(tuned);
    std::string text(
        get_embedded_file(fmt::format("assets/scripts/{}.cs", get_short_script_name(script))));
    // Each such field is a parameter.
    constexpr std::string_view field_start = "public float ";
    for (std::size_t offset = text.find(field_start); offset != std::string::npos;
         offset = text.find(field_start, offset)) {
        offset += field_start.size();
        const std::size_t equals = text.find(" = ", offset);
        const ParamInfo& info = find_param(text.substr(offset, equals - offset));
        const UnityField* field = find_unity_field(info);
        const double value = info.get(params) * (field != nullptr ? field->sign : 1);
        text.replace(equals, text.find(';', equals) - equals,
                     fmt::format(" = {}f", static_cast<float>(value)));
    }
    constexpr std::string_view default_mode = "mode = Mode.cam;";
    if (script == ShortScript::pan && params.pan.mode == PanMode::obj)
        text.replace(text.find(default_mode), default_mode.size(), "mode = Mode.obj;");
    if (const std::string omissions = describe_omissions(script, params); !omissions.empty())
        text.insert(text.find("\n\n//") + 2, "// " + omissions + '\n');
    return text;
}

}  // namespace flingwalk
