#include "ui/main_window/panel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "ui/activity_views.h"
#include "ui/buttons.h"
#include "ui/main_sliders.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

constexpr std::array tab_names{"Feel", "Camera", "Character", "Project", "Tools"};
constexpr double swipe_threshold_em = 2.5;  // Of a swipe that raises or lowers the panel.

/// Points that a finger has dragged the panel down. 0 if it touched down elsewhere.
double get_panel_swipe_distance(const Layout& layout) {
    const TouchMouse& touch_mouse = get_widget_state().touch_mouse;
    const bool is_on_panel =
        Rect{layout.panel_corner, layout.window_size}.contains(touch_mouse.get_press_position());
    return is_on_panel && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)
               ? touch_mouse.get_vertical_drag()
               : 0;
}

/// Leaves the line open for one more button.
void draw_command_buttons(const PanelContext& context) {
    draw_reset_button(context.app_state);
    draw_undo_button(context.app_state, 4);
    draw_redo_button(context.app_state, 3);
    draw_tour_button(context, 2);
}

bool draw_tab_button(const char* name, double width, bool is_open) {
    const bool clicked =
        draw_flat_button(name, static_cast<float>(width), is_open ? palette::text : palette::muted);
    const ImVec2 end = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled(
        {ImGui::GetItemRectMin().x, end.y - em(0.125)}, end,
        is_open ? pack_color(palette::live) : ImGui::GetColorU32(ImGuiCol_Separator));
    return clicked;
}

}  // namespace

void Panel::draw(const PanelContext& context) {
    const bool is_playing = !context.app_state.accepts_input();
    if (!std::exchange(was_playing_, is_playing) && is_playing) is_raised_ = false;
    if (std::exchange(get_widget_state().was_row_tapped, false)) is_raised_ = false;
    switch (context.layout.panel_mode) {
        case PanelMode::full: return draw_full(context);
        case PanelMode::raised: return draw_raised(context);
        case PanelMode::bar: return draw_bar(context);
        case PanelMode::ab_test: return;
    }
}

void Panel::draw_full(const PanelContext& context) {
    if (is_touch()) {
        draw_wide_slider_row(context, 0);
    } else {
        draw_glide_slider(context);
        draw_turn_slider(context);
    }
    ImGui::Spacing();
    draw_command_buttons(context);
    draw_share_button(context, 1);
    draw_tabs();
    draw_content(context, 0);
}

/// The Less button is where More was.
void Panel::draw_raised(const PanelContext& context) {
    draw_tabs();
    draw_content(context, ImGui::GetFrameHeightWithSpacing());
    draw_command_buttons(context);
    if (draw_button("Less", 1)) is_raised_ = false;
}

void Panel::draw_bar(const PanelContext& context) {
    AppState& app_state = context.app_state;
    if (const ActivityViews views = get_activity_views(app_state); views.bar) {
        if (views.has_slider_row) draw_wide_slider_row(context, 0);
        views.bar(context);
    } else {
        const bool is_one_row = context.layout.bar_rows == 1;
        draw_wide_slider_row(context, is_one_row ? em(21) : 0);
        if (is_one_row) ImGui::SameLine();
        draw_undo_button(app_state, 5);
        draw_compare_button(app_state, 4);
        if (app_state.get_baseline()) {
            draw_baseline_preview_button(context, "Baseline", 3);
        } else if (draw_button("Camera", 3,
                               "Switches between the map camera and the follow camera.")) {
            app_state.commit_edit(make_camera_toggle_patch(app_state.get_params().camera.mode));
        }
        draw_share_button(context, 2);
    }
    if (!draw_button("More", 1) &&
        get_panel_swipe_distance(context.layout) > -em(swipe_threshold_em))
        return;
    get_widget_state().touch_mouse.cancel_gesture();
    is_raised_ = true;
}

void Panel::open(Tab tab) {
    tab_ = tab;
    content_height_ = 0;
}

void Panel::draw_tabs() {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, std::min(ImGui::GetStyle().FramePadding.y, em(0.65))});
    // Each tab is as wide as its name, plus an equal part of the remaining width.
    double padding = get_item_width(int{tab_names.size()});
    for (const char* name : tab_names) padding -= get_text_width(name) / tab_names.size();
    for (std::size_t index = 0; index < tab_names.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        const char* name = tab_names.at(index);
        if (index > 0) ImGui::SameLine();
        if (draw_tab_button(name, std::floor(get_text_width(name) + padding), tab == tab_) &&
            tab != tab_)
            open(tab);
    }
    ImGui::PopStyleVar();
}

void Panel::draw_content(const PanelContext& context, float footer_height) {
    // It is below the content, where no long tab can hide it and it moves nothing.
    if (!save_error.empty())
        footer_height +=
            ImGui::CalcTextSize(save_error.c_str(), nullptr, false, get_item_width(1)).y +
            ImGui::GetStyle().ItemSpacing.y;
    if (content_height_ == 0)
        ImGui::SetNextWindowContentSize({0, 1});  // Scrolls a new tab to its top.
    // The scrollbar's width is always reserved, so that the rows keep their width.
    const bool is_fitting = content_height_ <= ImGui::GetContentRegionAvail().y - footer_height;
    ImGui::PushStyleColor(ImGuiCol_ScrollbarGrab,
                          is_fitting ? 0 : ImGui::GetColorU32(ImGuiCol_ScrollbarGrab));
    const ImDrawListFlags panel_flags = ImGui::GetWindowDrawList()->Flags;
    ImGui::BeginChild("Content", {0, -footer_height}, {}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ImGui::GetWindowDrawList()->Flags = panel_flags;  // A child would reset its antialiasing.
    ImGui::PopStyleColor();
    TouchMouse& touch_mouse = get_widget_state().touch_mouse;
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        scroll_by_touch();
        if (!touch_mouse.is_down()) was_at_top_ = ImGui::GetScrollY() == 0;
        if (get_panel_swipe_distance(context.layout) > em(swipe_threshold_em) &&
            (was_at_top_ || touch_mouse.get_press_position().y < ImGui::GetWindowPos().y)) {
            if (std::exchange(is_raised_, false)) touch_mouse.cancel_gesture();
        }
    }
    run_and_report_errors(context.app_state, [&] { draw_tab(context, tab_); });
    if (is_touch()) draw_wrapped_text("Tap a row to tune it. A long press shows help.");

    // It never shrinks, or removing rows would scroll the others under the pointer.
    content_height_ = std::max({content_height_, ImGui::GetCursorPosY(), 1.0F});
    ImGui::SetCursorPosY(content_height_);
    ImGui::Dummy({0, 0});
    ImGui::EndChild();

    context.theme.require_glyphs(save_error);
    if (save_error.empty()) return;
    draw_wrapped_text(save_error, palette::warning);
    register_item("Not saving");
}

void Panel::draw_tab(const PanelContext& context, Tab tab) {
    switch (tab) {
        case Tab::feel: return draw_feel_tab(context);
        case Tab::camera: return camera_.draw(context.app_state);
        case Tab::character: return character_.draw(context.app_state);
        case Tab::project: return draw_project_tab(context);
        case Tab::tools: return tools_.draw(context, event_time_source);
    }
}

}  // namespace flingwalk
