#include <fmt/format.h>

#include "io/paths.h"
#include "tuning/export/script_export.h"
#include "tuning/export/text_export.h"
#include "tuning/export/unity_package.h"
#include "ui/buttons.h"
#include "ui/confirmations.h"
#include "ui/tabs/sections.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

/// With no start view, it is the displayed view. But if the user has not rotated or zoomed that,
/// the Unity project keeps `asset_view`.
Viewpoint get_export_view(const AppState& app_state,
                          const std::optional<Viewpoint>& asset_view = std::nullopt) {
    if (const auto& chosen = app_state.get_active_project().start_view) return *chosen;
    Viewpoint view_at_default_focus = app_state.get_viewpoint();
    view_at_default_focus.focus = default_window_start.view.focus;
    return asset_view && view_at_default_focus == default_window_start.view
               ? *asset_view
               : app_state.get_viewpoint();
}

/// Asks first if the directory looks mistyped, or if values from Unity's Inspector would be
/// overwritten.
void export_package(const PanelContext& context) {
    AppState& app_state = context.app_state;
    const std::filesystem::path directory =
        parse_directory_path(context.preferences.unity_directory);
    const UnityExport unity_export(directory);
    const auto write = [&app_state, unity_export] {
        app_state.messages.confirm(unity_export.write(
            app_state.get_params(), get_export_view(app_state, unity_export.get_asset_view()),
            app_state.presets));
    };
    if (const auto changed = unity_export.find_modified_asset(app_state.get_params())) {
        context.confirm_dialog.open("Changes in Unity",
                                    "Feel.asset has been changed in Unity since the last export.",
                                    "Replace it", write);
        context.confirm_dialog.add_alternative(
            "Load it", [&app_state, &confirm_dialog = context.confirm_dialog,
                        batch = make_batch(to_document(to_tuning_file(*changed)))] {
                confirm_and_open(app_state, confirm_dialog, batch);
            });
    } else if (!unity_export.is_into_project()) {
        context.confirm_dialog.open(
            "No Unity project",
            fmt::format("{} {}.", to_utf8(directory),
                        is_existing_path(directory) ? "is not a Unity project" : "does not exist"),
            "Write anyway", write);
    } else {
        write();
    }
}

void download_package(const PanelContext& context) {
    if (!draw_button("Download the Unity package", 1)) return;
    const std::filesystem::path project = std::filesystem::temp_directory_path() / "Unity";
    std::filesystem::remove_all(project);
    static_cast<void>(UnityExport(project / "Flingwalk")
                          .write(context.app_state.get_params(), get_export_view(context.app_state),
                                 context.app_state.presets));
    context.host.download(project / "Flingwalk");
    context.app_state.messages.confirm("Unpack Flingwalk.zip into your project's Assets folder.\n" +
                                       describe_start_view(get_export_view(context.app_state),
                                                           context.app_state.get_params().pan) +
                                       get_package_warnings(context.app_state.get_params()));
}

void write_package(const PanelContext& context) {
    draw_wrapped_text("Type your project's folder, or drop it on the window.");
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        draw_text_field("Project folder", context.preferences.unity_directory, 1000);
    context.theme.require_glyphs(context.preferences.unity_directory);
    const char* help =
        "Writes the components and these values into Assets/Flingwalk. Scripts that you have "
        "edited are left.";
    if (draw_button("Write the Unity package", 1, help) || entered) export_package(context);
}

void draw_section_heading(std::string_view title, std::string_view description) {
    draw_text(title);
    draw_wrapped_text(description);
}

}  // namespace

void draw_export_section(const PanelContext& context) {
    AppState& app_state = context.app_state;
    if (draw_button(
            "Copy as C#", 1,
            "All values, as fields for Starter Assets, the CharacterController and Cinemachine."))
        copy_to_clipboard(context,
                          export_text(app_state.get_params(), get_export_view(app_state),
                                      "the panel", ExportPart::all),
                          "Copied as C#. Paste it into a class.");

    draw_section_heading("Two short scripts", "If you came from an article, and want one file.");
    for (const ShortScript script : enum_values<ShortScript>) {
        const bool is_pan = script == ShortScript::pan;
        if (draw_button(is_pan ? "Copy the pan" : "Copy the walk", is_pan ? 2 : 1,
                        "The original script, fixed, with your value in it."))
            copy_to_clipboard(
                context, format_short_script(script, context.app_state.get_params()),
                fmt::format("Copied. Save it as {}.cs.", get_short_script_name(script)));
    }
    for (const ShortScript script : enum_values<ShortScript>) {
        const std::string omissions = describe_omissions(script, context.app_state.get_params());
        if (!omissions.empty()) draw_wrapped_text(omissions, palette::warning);
    }

    draw_section_heading("The package", "If you want these cameras and this character.");
    (context.host.is_browser ? download_package : write_package)(context);
}

}  // namespace flingwalk
