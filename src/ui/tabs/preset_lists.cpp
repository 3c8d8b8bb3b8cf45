#include <fmt/format.h>

#include "io/errors.h"
#include "io/format/builtin.h"
#include "io/format/file_writer.h"
#include "io/name_matching.h"
#include "io/storage/output_file.h"
#include "tuning/patches/change_summary.h"
#include "tuning/patches/map_patch.h"
#include "tuning/patches/presets.h"
#include "ui/confirmations.h"
#include "ui/tabs/sections.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

/// For a tooltip, so that the user knows before the click.
std::string format_overwrite_line(const AppState& app_state, const TuningPatch& patch) {
    const Project& project = app_state.get_active_project();
    const std::string losses =
        describe_overwritten_values(project, preserve_map_view(patch, project), "It");
    return losses.empty() ? "" : '\n' + losses;
}

/// Like a built-in preset, it does not switch the camera.
TuningPatch make_saved_preset_patch(const AppState& app_state, const PresetDocument& preset) {
    TuningPatch patch = make_preset_patch(preset, app_state.get_active_project());
    std::erase_if(patch.values, [](Assignment value) { return value.param->key == "camera.mode"; });
    return patch;
}

void draw_preset_row(AppState& app_state, const Preset& preset) {
    const IdScope id(preset.label);
    const Params loaded = apply_assignments(
        app_state.get_params(),
        preserve_map_view({preset.values}, app_state.get_active_project()).values);
    if (draw_sized_button(preset.label, em(5.4), "", select_if(loaded == app_state.get_params())))
        app_state.load_preset({preset.values});
    if (ImGui::IsItemHovered())
        draw_tooltip(std::string(preset.scope_description) +
                     format_overwrite_line(app_state, {preset.values}));
    ImGui::SameLine();
    if (draw_flat_button("Baseline", em(4.4), palette::baseline))
        app_state.commit_edit(make_baseline_patch(loaded));
    draw_tooltip("Keeps your values, and compares them with this preset in blue.");
    register_item(fmt::format("Baseline of {}", preset.label));
    ImGui::SameLine();
    draw_wrapped_text(preset.description);
}

}  // namespace

void draw_builtin_presets(AppState& app_state) {
    for (const Preset& preset : get_panel_presets()) draw_preset_row(app_state, preset);
}

void SavedPresetsSection::draw(const PanelContext& context) {
    AppState& app_state = context.app_state;

    saved_list_.draw_save_field(
        context, "Preset name", app_state.presets, [this, &app_state](const std::string& name) {
            if (find_name(name, builtin_preset_names))
                throw InputError(fmt::format(
                    "The name \"{}\" belongs to a built-in preset. Choose another.", name));
            write_file(
                app_state.presets.get_path(name),
                format_preset(app_state.get_params(), app_state.get_active_project().start_view));
            last_used_ = name;
            last_values_ = app_state.get_params();
        });

    const auto open = [&](const std::string& name) {
        const Document document = read_document(app_state.presets.get_path(name));
        const auto* preset = std::get_if<PresetDocument>(&document);
        preset != nullptr
            ? app_state.load_preset(make_saved_preset_patch(app_state, *preset))
            : confirm_and_open(app_state, context.confirm_dialog, make_batch(document));
        last_used_ = name;
        last_values_ = app_state.get_params();
    };
    const auto get_help = [&](const std::string& name) {
        try {
            const Document document = read_document(app_state.presets.get_path(name));
            const auto* preset = std::get_if<PresetDocument>(&document);
            return preset != nullptr ? format_overwrite_line(
                                           app_state, make_saved_preset_patch(app_state, *preset))
                                     : "";
        } catch (const InputError& error) {
            return '\n' + std::string(error.what());
        }
    };
    const bool is_in_use =
        copy_shared_params(last_values_, app_state.get_params()) == app_state.get_params();
    SavedList::draw_list(context, app_state.presets, is_in_use ? last_used_ : "", open, get_help);
}

}  // namespace flingwalk
