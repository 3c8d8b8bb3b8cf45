#include "ui/main_window/ui.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "ui/activity_views.h"
#include "ui/main_window/box_labels.h"
#include "ui/main_window/status_bar.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {

Ui::Ui() {
    ImGui::GetIO().UserData = &widgets;
}

Layout Ui::get_layout(Vec2 window_size, double scale, const AppState& app_state) const {
    const ActivityViews views = get_activity_views(app_state);
    Layout layout = compute_layout(window_size, {.scale = scale,
                                                 .is_touch = widgets.is_touch,
                                                 .is_raised = panel.is_raised(),
                                                 .is_ab_test = views.panel != nullptr,
                                                 .has_slider_row = views.has_slider_row});
    const bool is_hidden = visibility != UiVisibility::all;
    if (is_hidden) layout.viewport_size = layout.panel_corner = window_size;
    // Captions with no panels are for a projector, so they scale with the window.
    if (visibility == UiVisibility::captions && views.overlay)
        layout.scale = std::max(layout.scale, std::min(window_size.x / 760, window_size.y / 430));
    if (is_hidden || !app_state.accepts_input()) layout.touch_controls.reset();
    return layout;
}

void Ui::draw(AppState& app_state, const Snapshot& snapshot, Preferences& preferences,
              const Layout& layout) {
    const PanelContext context{app_state,    preferences, theme,          confirm_dialog,
                               share_dialog, file_dialog, slider_preview, widgets.host,
                               layout,       keys,        snapshot};
    // A message with buttons stays, since the click may be on one of them.
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !has_buttons(app_state.messages))
        app_state.messages.confirmation.clear();
    ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 1);
    ImGui::BeginDisabled(is_accidental_second_click());
    ImGui::PopStyleVar();
    windows_.clear();
    arrows_.clear();
    widgets.drawn.clear();
    widgets.touch_mouse.sliders.clear();

    draw_box_labels(*app_state.get_simulation().get_scene(), snapshot, theme);
    if (const auto draw = get_activity_views(app_state).overlay;
        draw && visibility != UiVisibility::nothing)
        draw(context);
    if (visibility == UiVisibility::all) {
        draw_panels(context);
    } else {
        slider_preview.dismiss();
    }
    slider_preview.draw(app_state, layout.viewport_size);
    if (visibility == UiVisibility::all) draw_overlays(context);
    if (is_loading_image) draw_progress_indicator("Loading the map image", layout.viewport_size);
    share_dialog.draw(context);
    run_and_report_errors(app_state, [&] {
        if (const auto file = file_dialog.draw(theme)) picked_files.push_back(*file);
    });
    run_and_report_errors(app_state, [&] { confirm_dialog.draw(); });
    ImGui::EndDisabled();

    widgets.host_results.clear();
    popup_is_open_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!ImGui::IsAnyItemActive() && !app_state.is_editing_by_zoom()) app_state.end_edit();
}

bool Ui::is_accidental_second_click() {
    constexpr double double_click_s = 0.45;
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return false;
    Press press{ImGui::GetTime(), to_vec2(ImGui::GetMousePos()), ""};
    for (const Widget& widget : widgets.drawn) {
        if (widget.contains(press.position)) press.widget = widget.name;
    }
    const Press last = std::exchange(last_press_, press);
    const Widget* const first = widgets.find(last.widget);
    const bool is_widget_unmoved =
        first != nullptr && first->contains(last.position) && !popup_is_open_;
    return press.time_s - last.time_s < double_click_s &&
           glm::distance(press.position, last.position) < em(1) && !last.widget.empty() &&
           !is_widget_unmoved;
}

bool Ui::covers(Vec2 point) const {
    return popup_is_open_ || std::ranges::any_of(windows_, [&](const Widget& window) {
               return window.contains(point);
           });
}

bool Ui::accepts_only_taps(Vec2 point) const {
    return !popup_is_open_ &&
           std::ranges::any_of(arrows_, [&](const Widget& arrow) { return arrow.contains(point); });
}

void Ui::begin_window(const char* name, Vec2 position, Vec2 size, Vec2 pivot) {
    ImGui::SetNextWindowPos(to_imgui(position), ImGuiCond_Always, to_imgui(pivot));
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::SetNextWindowBgAlpha(size.y > 0 ? 0 : 1);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoNavFocus);
    const Vec2 corner = to_vec2(ImGui::GetWindowPos());
    windows_.push_back({name, corner, corner + to_vec2(ImGui::GetWindowSize())});
}

void Ui::draw_panels(const PanelContext& context) {
    const Layout& layout = context.layout;
    begin_window("Panel", layout.panel_corner, layout.window_size - layout.panel_corner);
    // Antialiasing the buttons' corners triples their triangles. Omitting it here and in the legend
    // saves 3% of a frame on a software driver.
    if (layout.panel_mode == PanelMode::full)
        ImGui::GetWindowDrawList()->Flags &= ~ImDrawListFlags_AntiAliasedFill;
    const auto activity_panel = get_activity_views(context.app_state).panel;
    activity_panel ? activity_panel(context) : panel.draw(context);
    ImGui::End();
}

void Ui::draw_overlays(const PanelContext& context) {
    const Snapshot& snapshot = context.snapshot;
    AppState& app_state = context.app_state;
    const Vec2 viewport_size = context.layout.viewport_size;
    double bottom = viewport_size.y;
    if (const auto& touch_controls = context.layout.touch_controls) {
        draw_touch_controls(*touch_controls, app_state.get_simulation().get_world().input_state);
        bottom = touch_controls->get_top();
        scene_was_pressed_ = scene_was_pressed_ || snapshot.rig.pointer.held_button ||
                             context.layout.panel_mode == PanelMode::ab_test;
        if (!scene_was_pressed_ && !slider_preview.is_showing() &&
            !get_activity_views(app_state).overlay)
            draw_caption({"Swipe to fling"}, viewport_size);
    } else if (context.preferences.show_legend && !get_activity_views(app_state).overlay) {
        for (const LegendEntry& entry : keys.legend) theme.require_glyphs(entry.keys);
        bottom = draw_legend(keys.legend, snapshot);
    }

    double top = 0;
    if (has_status(context)) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4));
        // In a short viewport it would hide the character, so it moves to one side.
        const bool is_aside = viewport_size.y < em(24) && viewport_size.x > em(42);
        const double width = std::min<double>(
            em(30), is_aside ? viewport_size.x / 2 - em(3) : viewport_size.x - em(1));
        begin_window(
            "Status",
            {is_aside ? viewport_size.x - em(0.5) - width / 2 : viewport_size.x / 2, em(0.5)},
            {width, 0}, {0.5, 0});
        run_and_report_errors(app_state, [&] { draw_status(context); });
        ImGui::End();
        ImGui::PopStyleVar();
        top = windows_.back().max.y;
    }
    if (app_state.accepts_input() && !slider_preview.is_showing())
        draw_arrows(context, top, bottom);
}

void Ui::draw_arrows(const PanelContext& context, double top, double bottom) {
    const Snapshot& snapshot = context.snapshot;
    if (snapshot.params.camera.mode != CameraMode::map) return;
    AppState& app_state = context.app_state;
    const Vec3 chest = snapshot.visual.position + Vec3{0, snapshot.params.controller.height / 2, 0};
    const std::string text = is_touch() ? "Character" : fmt::format("Character ({})", keys.focus);
    const auto to_character = draw_offscreen_arrow(snapshot.view, chest, text, top, bottom);
    if (draw_arrow_button("Find the character", to_character)) app_state.tap(Action::focus);

    if (snapshot.params.pan.mode != PanMode::obj) return;
    Viewpoint view = app_state.get_viewpoint();
    view.focus = snapshot.rig.pan.object_position;
    if (draw_arrow_button("Find the object",
                          draw_offscreen_arrow(snapshot.view, from_xz(view.focus, 0), "Object", top,
                                               bottom, to_character)))
        app_state.send(SetView{view});
}

bool Ui::draw_arrow_button(const char* name, const std::optional<Rect>& rect) {
    if (!rect) return false;
    const Vec2 size = rect->max - rect->min;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_window(name, rect->min, size);
    ImGui::PopStyleVar();
    arrows_.push_back(windows_.back());
    const bool is_clicked = ImGui::InvisibleButton("##arrow", to_imgui(size));
    register_item(name);
    ImGui::End();
    return is_clicked;
}

}  // namespace flingwalk
