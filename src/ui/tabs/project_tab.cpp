#include <fmt/format.h>

#include <utility>

#include "io/paths.h"
#include "io/text.h"
#include "tuning/export/inspector_changes.h"
#include "ui/apply_dialog.h"
#include "ui/buttons.h"
#include "ui/confirmations.h"
#include "ui/tabs/tabs.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

/// Always one line, so that the rows below do not move.
void draw_elided_line(const PanelContext& context, const std::string& text) {
    context.theme.require_glyphs(text);
    ImGui::Dummy({get_item_width(1), ImGui::GetTextLineHeight()});
    draw_item_label(text, palette::muted);
}

void draw_open_row(const PanelContext& context, const UnityImport& unity_import) {
    // The web build cannot read a file a second time, so there the user opens it again.
    const bool can_reimport = !unity_import.is_empty() && !context.host.is_browser;
    draw_open_button(
        context, "Open", can_reimport ? 2 : 1,
        "A Unity scene or prefab. If you open the same one again, your tuned values stay.");
    if (can_reimport &&
        draw_button("Read again", 1,
                    "After you have saved in Unity. The values that you have tuned stay."))
        confirm_and_open(context.app_state, context.confirm_dialog,
                         read_imported_files(unity_import));
    draw_elided_line(context, unity_import.is_empty() ? "Open your game's scene or prefab."
                                                      : unity_import.get_name());
}

/// Lets the user choose among a file's players or cameras.
void draw_candidate_row(const PanelContext& context, const UnityImport& unity_import,
                        std::string_view label, const ImportSlot& slot,
                        std::string ImportChoice::*name) {
    if (slot.candidates.size() < 2) return;
    std::vector<std::string> names;
    for (const std::string& candidate : slot.candidates) {
        context.theme.require_glyphs(candidate);
        names.push_back(make_excerpt(candidate));
    }
    draw_row_heading(label);
    const std::optional<std::size_t> index = draw_dropdown(label, names.front(), names);
    if (!index || *index == 0) return;
    ImportChoice choice{unity_import};
    choice.*name = slot.candidates[*index];
    confirm_and_open(context.app_state, context.confirm_dialog,
                     read_imported_file(slot.file, choice));
}

void draw_apply_row(const PanelContext& context, const UnityImport& unity_import) {
    AppState& app_state = context.app_state;
    const std::vector<InspectorChange> changes =
        list_inspector_changes(unity_import, app_state.get_params());
    context.theme.require_glyphs("→" + format_inspector_changes(changes));
    const bool shows_user_values = app_state.is_showing_user_project();
    const std::string help =
        shows_user_values
            ? fmt::format(
                  "Writes the changed fields into your files, and asks first. {} now.",
                  changes.size() == 1 ? "1 differs" : fmt::format("{} differ", changes.size()))
            : "These are not your values. Keep them, or go back to yours.";
    if (draw_button(
            "Apply to Unity", 2, help,
            shows_user_values && !changes.empty() ? ButtonStyle::primary : ButtonStyle::disabled)) {
        if (app_state.is_showing_baseline()) app_state.toggle_baseline_preview();
        confirm_and_apply(app_state, context.confirm_dialog, context.host);
    }
    if (draw_button("Copy the list", 1, "The changes as text, to type into the Inspector.",
                    get_button_style(!changes.empty())))
        copy_to_clipboard(context, format_inspector_changes(changes), "The list is copied.");
}

void draw_map_section(const PanelContext& context) {
    AppState& app_state = context.app_state;
    draw_open_button(
        context, "Open a map image", 2,
        "A PNG, JPEG, BMP or TGA of your own map. It becomes the ground, and fills the bounds.");
    if (draw_button("Back to the town", 1,
                    "Removes the image, and restores the bounds and the view from before it.",
                    get_button_style(app_state.get_user_project().map.has_value())))
        confirm_closing_preview(app_state, context.confirm_dialog, "Go back",
                                [&app_state] { restore_town(app_state); });
    if (const std::optional<UserMap>& map = app_state.get_user_project().map)
        draw_elided_line(context, map->name);
}

void draw_center_line(const UnityImport& unity_import, const Params& params) {
    const std::optional<InspectorChange> center = get_center_change(unity_import, params);
    if (!center) return;
    const bool is_moved = center->new_value != center->old_value;
    const std::string line =
        is_moved ? format_inspector_change(*center) : "Center Y follows the height.";
    draw_wrapped_text(line, is_moved ? palette::live : palette::muted);
    register_item("Text of " + line);
}

void draw_fields_section(const PanelContext& context, const UnityImport& unity_import) {
    AppState& app_state = context.app_state;
    std::string component;
    for (const ImportedField& field : unity_import.list_fields()) {
        if (field.label.empty()) continue;
        if (std::exchange(component, field.component) != field.component) {
            ImGui::Spacing();
            context.theme.require_glyphs(component);
            draw_wrapped_text(sanitize_text(component));
        }
        const Params before = app_state.get_params();
        ImGui::BeginGroup();
        draw_imported_field_row(app_state, field);
        ImGui::EndGroup();
        if (field.param->is_main && !is_touch() && ImGui::IsItemActive())
            context.slider_preview.show(*field.param, before);
        if (field.center_y) draw_center_line(unity_import, app_state.get_params());
    }
    if (draw_button("Compare with my game", 1,
                    "Makes your game the baseline, so that the blue ghost moves as it does."))
        app_state.commit_edit(make_baseline_patch(
            apply_assignments(app_state.get_params(), unity_import.get_values())));
}

void draw_notes_section(const PanelContext& context, const UnityImport& unity_import) {
    std::vector<std::string> notes;
    if (unity_import.player.is_empty() && !unity_import.camera.is_empty())
        notes.emplace_back("No player is imported, so the character has your own values.");
    if (unity_import.camera.is_empty() && !unity_import.player.is_empty())
        notes.emplace_back("No camera is imported, so the camera has your own values.");
    for (const SlotInfo& info : slot_table) {
        const ImportSlot& slot = unity_import.*info.member;
        for (const std::string& note : slot.notes)
            notes.push_back(
                fmt::format("{}: {}", make_excerpt(to_utf8(to_path(slot.file).filename())), note));
    }
    if (notes.empty() || !draw_section_header("Not imported")) return;
    for (const std::string& note : notes) {
        context.theme.require_glyphs(note);
        draw_wrapped_text(sanitize_text(note));
        register_item("Text of " + note);
    }
}

void draw_unmapped_changes(const UnityImport& unity_import, const Params& params) {
    const std::string unmapped = describe_unmapped_changes(unity_import, params);
    if (unmapped.empty()) return;
    draw_wrapped_text(unmapped, palette::warning);
    register_item("Text of " + unmapped);
}

}  // namespace

void draw_project_tab(const PanelContext& context) {
    // A copy, since a button may replace the project.
    const UnityImport unity_import = context.app_state.get_user_project().unity_import;
    draw_open_row(context, unity_import);
    if (!unity_import.is_empty()) {
        draw_candidate_row(context, unity_import, "Player", unity_import.player,
                           &ImportChoice::player_name);
        draw_candidate_row(context, unity_import, "Game camera", unity_import.camera,
                           &ImportChoice::camera_name);
        draw_apply_row(context, unity_import);
        draw_unmapped_changes(unity_import, context.app_state.get_params());
        if (draw_section_header("Imported fields")) draw_fields_section(context, unity_import);
        draw_notes_section(context, unity_import);
    }
    if (draw_section_header("Map")) draw_map_section(context);
    if (draw_section_header("Export")) draw_export_section(context);
}

}  // namespace flingwalk
