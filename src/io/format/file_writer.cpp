#include "io/format/file_writer.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/format/event_text.h"
#include "io/format/project_text.h"
#include "io/format/toml_values.h"
#include "io/param_text.h"
#include "io/text.h"
#include "io/view_fields.h"

namespace flingwalk {
namespace {

std::string format_view(std::string_view section, const Viewpoint& view) {
    std::string text = fmt::format("\n{}.focus = [{}]\n", section, format_toml_numbers(view.focus));
    for (const ViewField& field : view_fields)
        text += fmt::format("{}.{} = {}\n", section, field.key, view.*field.member);
    return text;
}

std::string format_start(std::string_view section, const InitialState& start) {
    return format_view(section, start.view) +
           fmt::format(
               "{0}.window = [{1}]\n{0}.character = [{2}]\n{0}.facing = {3}\n{0}.object = "
               "[{4}]\n",
               section, format_toml_numbers(start.viewport_size),
               format_toml_numbers(start.character), start.facing_deg,
               format_toml_numbers(start.object)) +
           (start.focus_height > 0
                ? fmt::format("{}.focus_height = {}\n", section, start.focus_height)
                : "");
}

std::string format_keep(const ParamList& params) {
    std::vector<std::string> keys;
    for (const ParamInfo* info : params) keys.push_back(quote_string(info->key));
    return fmt::format("keep = [{}]\n", fmt::join(keys, ", "));
}

std::string format_baseline(const Params& params, const std::optional<Params>& baseline) {
    if (!baseline) return {};
    std::vector<Assignment> values = diff_params(params, *baseline);
    // A baseline needs at least one key.
    if (values.empty())
        values.push_back({&get_param("pan.deceleration_rate"), params.pan.deceleration_rate});
    std::string text = "\n";
    for (const auto& [info, value] : values)
        text += fmt::format("a.{} = {}\n", info->key, format_toml_value(*info, value));
    return text;
}

}  // namespace

std::string format_preset(const Params& params, const std::optional<Viewpoint>& view) {
    std::string text = fmt::format("version = {}\n", format_version);
    std::string_view section;
    for (const ParamInfo& info : get_param_table()) {
        if (std::exchange(section, info.get_section()) != info.get_section()) text += '\n';
        text += fmt::format("{} = {}\n", info.key, format_toml_value(info, info.get(params)));
    }
    return view ? text + format_view("start", *view) : text;
}

std::string format_values(std::span<const Assignment> values) {
    std::string text = fmt::format("version = {}\n", format_version);
    for (const auto& [info, value] : values)
        text += fmt::format("{} = {}\n", info->key, format_toml_value(*info, value));
    return text;
}

std::string format_settings(const Settings& settings) {
    const Preferences& preferences = settings.preferences;
    const auto& [params, baseline, start_view, unity_import, map] = settings.project;
    std::string text = format_preset(params, start_view) + format_baseline(params, baseline) + '\n';
    for (const PreferenceInfo& info : preference_table) {
        const Overloaded write{[&](std::string Preferences::*text_member) {
                                   return quote_string(preferences.*text_member);
                               },
                               [&](auto member) { return fmt::format("{}", preferences.*member); }};
        text += fmt::format("{} = {}\n", info.key, std::visit(write, info.member));
    }
    return text + format_unity_import(unity_import) + (map ? format_user_map(*map) : "");
}

std::string format_recording(const Recording& recording) {
    std::string text = format_preset(recording.params) +
                       format_baseline(recording.params, recording.baseline) +
                       format_start("start", recording.start);
    if (recording.reset_state) text += format_start("reset", *recording.reset_state);
    if (recording.has_keep_list) text += format_keep(recording.kept_params);
    text += fmt::format("\n{}\nduration_ms = {}\nevents = [\n", format_boxes(recording.boxes),
                        to_milliseconds(std::min(recording.duration, max_duration)));
    return text + format_events(recording.events, recording.presentation_events) + "]\n";
}

std::string format_boxes(std::span<const Box> boxes) {
    std::string text = "boxes = [\n";
    for (const Box& box : boxes) {
        text += fmt::format("  {{ center = [{}], size = [{}], rotation = [{}]",
                            format_toml_numbers(box.center), format_toml_numbers(box.size),
                            format_toml_numbers(box.rotation_deg));
        if (box.color != default_box_color)
            text += fmt::format(", colour = \"#{:06x}\"", box.color);
        if (!box.label.empty()) text += ", label = " + quote_string(box.label);
        text += box.is_solid ? " },\n" : ", solid = false },\n";
    }
    return text + "]\n";
}

std::string format_toml_numbers(Vec2 vector) {
    // Adding 0 turns -0 into 0, which TOML would do on reading.
    return fmt::format("{}, {}", vector.x + 0.0, vector.y + 0.0);
}

std::string format_toml_numbers(Vec3 vector) {
    return fmt::format("{}, {}", format_toml_numbers(Vec2{vector}), vector.z + 0.0);
}

std::string format_toml_value(const ParamInfo& info, double value) {
    const std::string text = format_value(info, value);
    return info.field.kind == ParamKind::choice ? '"' + text + '"' : text;
}

}  // namespace flingwalk
