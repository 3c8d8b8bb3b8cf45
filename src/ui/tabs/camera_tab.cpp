#include <algorithm>
#include <array>

#include "io/param_text.h"
#include "motion/turn.h"
#include "sim/camera/camera_rig.h"
#include "ui/tabs/tabs.h"
#include "ui/widgets/param_widgets.h"

namespace flingwalk {
namespace {

/// Looking along a cube's diagonal, so that all three axes are drawn equally long.
const double isometric_pitch_deg = glm::degrees(std::atan(1 / std::sqrt(2.0)));

/// A view that is chosen or typed becomes the user's start view. The camera and the start both keep
/// their focus.
void set_start_view(AppState& app_state, const Viewpoint& view) {
    Viewpoint start = view;
    start.focus =
        app_state.get_active_project().start_view.value_or(default_window_start.view).focus;
    app_state.apply_edit(make_start_view_patch(start));
    app_state.send(SetView{view});
}

void look_from(AppState& app_state, double pitch_deg, double yaw_deg, Projection projection) {
    Viewpoint view = app_state.get_viewpoint();
    view.pitch_deg = pitch_deg;
    view.yaw_deg = yaw_deg;
    app_state.apply_edit(
        make_values_patch({make_camera_assignment(CameraMode::map),
                           {&get_param("camera.projection"), static_cast<double>(projection)}}));
    set_start_view(app_state, view);
}

/// `factor` converts the view's value to the displayed one.
SliderBinding make_view_binding(AppState& app_state, std::string_view label,
                                double Viewpoint::*member, SliderScale scale, std::string_view unit,
                                double factor = 1) {
    Viewpoint current = app_state.get_viewpoint();
    current.yaw_deg = wrap_degrees(current.yaw_deg);
    return {std::string(label),
            current.*member * factor,
            default_window_start.view.*member * factor,
            {scale.min * factor, scale.max * factor},
            unit,
            [=, &app_state](double displayed) {
                Viewpoint view = current;
                view.*member = std::clamp(displayed / factor, scale.min, scale.max);
                set_start_view(app_state, view);
            }};
}

SliderBinding make_pitch_binding(AppState& app_state) {
    return make_view_binding(app_state, "Pitch", &Viewpoint::pitch_deg,
                             {min_pitch_deg, max_pitch_deg}, "°");
}

SliderBinding make_yaw_binding(AppState& app_state) {
    return make_view_binding(app_state, "Yaw", &Viewpoint::yaw_deg, {0, 359.9}, "°");
}

bool is_orthographic(const AppState& app_state) {
    return app_state.get_params().camera.projection == Projection::orthographic;
}

/// From a distance to the number shown: the orthographic size, or the distance itself.
double get_zoom_display_scale(const AppState& app_state) {
    return is_orthographic(app_state) ? get_half_fov_tangent(app_state.get_params().camera.fov) : 1;
}

SliderBinding make_zoom_binding(AppState& app_state) {
    return make_view_binding(
        app_state, is_orthographic(app_state) ? "Size" : "Distance", &Viewpoint::distance,
        {min_map_distance,
         std::max(app_state.get_params().camera.max_distance, CameraParams{}.max_distance)},
        "m", get_zoom_display_scale(app_state));
}

SliderBindingFactory make_size_limit_binding(std::string_view label, const ParamInfo& info) {
    return [label, &info](AppState& app_state) {
        const double factor = get_zoom_display_scale(app_state);
        return SliderBinding{
            std::string(label),
            info.get(app_state.get_params()) * factor,
            info.get_default() * factor,
            {info.min * factor, info.max * factor},
            "m",
            [factor, &app_state, &info](double displayed) {
                app_state.apply_edit({&info, std::clamp(displayed / factor, info.min, info.max)});
            }};
    };
}

/// The parameters are half-extents, and a depth of 0 equals the width. With a map image, the aspect
/// ratio is locked.
SliderBindingFactory make_map_size_binding(bool is_width) {
    return [is_width](AppState& app_state) {
        const PanParams pan = app_state.get_params().pan;
        const Vec2 size = 2.0 * Vec2{pan.bounds, pan.bounds_z > 0 ? pan.bounds_z : pan.bounds};
        const auto set = [=, &app_state](double length) {
            Vec2 new_size = is_width ? Vec2{length, length > 0 ? size.y : 0} : Vec2{size.x, length};
            if (const auto& image = app_state.get_simulation().get_scene()->map_image)
                new_size = image->get_half_extents(pan) *
                           (length / image->get_half_extents(pan)[is_width ? 0 : 1]);
            const Vec2 half = glm::min(new_size / 2.0, max_coordinate);
            app_state.apply_edit(
                make_values_patch({{&get_param("pan.bounds"), round_to_digits(half.x, 6)},
                                   {&get_param("pan.bounds_z"), round_to_digits(half.y, 6)}}));
        };
        return SliderBinding{is_width ? "Map width" : "Map depth",
                             is_width ? size.x : size.y,
                             2 * PanParams{}.bounds,
                             {0, 2 * max_coordinate},
                             "m",
                             set};
    };
}

void draw_bounds_rows(AppState& app_state) {
    draw_number_row(app_state, make_map_size_binding(true));
    draw_number_row(app_state, make_map_size_binding(false));
    draw_param_rows(app_state, {"pan.bounds_center_x", "pan.bounds_center_z", "pan.bounds_hold"});
    const PanParams pan = app_state.get_params().pan;
    const Vec2 character = to_xz(app_state.get_simulation().get_world().rig.character_position);
    if (pan.bounds == 0) draw_wrapped_text("A width of 0 is no limit.");
    if (pan.bounds_hold == BoundsConfinement::focus && !get_map_rect(pan).contains(character))
        draw_wrapped_text("The bounds stretch to include the character.", palette::warning);
}

void draw_map_rows(AppState& app_state) {
    draw_param_row(app_state, get_param("camera.projection"));
    for (const auto make_binding : {make_pitch_binding, make_yaw_binding, make_zoom_binding})
        draw_number_row(app_state, make_binding);
    if (is_orthographic(app_state)) {
        draw_number_row(app_state,
                        make_size_limit_binding("Smallest size", get_param("camera.min_distance")));
        draw_number_row(app_state,
                        make_size_limit_binding("Largest size", get_param("camera.max_distance")));
    } else {
        draw_param_rows(app_state, {"camera.min_distance", "camera.max_distance", "camera.fov"});
    }
    draw_param_row(app_state, get_param("camera.twist"));
}

/// The middle orbit's radius. The other radii and the heights keep their proportions to it.
SliderBinding make_follow_distance_binding(AppState& app_state) {
    static constexpr std::array keys{"follow.top_height",    "follow.top_radius",
                                     "follow.middle_height", "follow.middle_radius",
                                     "follow.bottom_height", "follow.bottom_radius"};
    const Params params = app_state.get_params();
    const double radius = params.follow.middle_radius;
    SliderScale scale{0.1, 20};
    for (const char* key : keys) {
        const double ratio = get_param(key).get(params) / radius;
        if (ratio > 0)
            scale = {std::max(scale.min, get_param(key).min / ratio),
                     std::min(scale.max, get_param(key).max / ratio)};
    }
    const auto set = [=, &app_state](double distance) {
        for (const char* key : keys) {
            const ParamInfo& info = get_param(key);
            app_state.apply_edit(
                {&info, std::clamp(round_to_digits(info.get(params) * distance / radius), info.min,
                                   info.max)});
        }
    };
    return {.label = "Distance",
            .value = radius,
            .default_value = FollowParams{}.middle_radius,
            .scale = scale,
            .unit = "m",
            .set = set,
            .is_used = params.follow.rig == FollowRig::orbits};
}

void draw_follow_rows(AppState& app_state) {
    draw_param_row(app_state, get_param("follow.rig"));
    if (app_state.get_params().follow.rig == FollowRig::orbits)
        draw_number_row(app_state, make_follow_distance_binding);
    draw_param_rows(
        app_state,
        {"shoulder.camera_distance", "shoulder.offset_x", "shoulder.offset_y",
         "shoulder.camera_side", "camera.orbit_sensitivity", "follow.mouse_look", "follow.damping",
         "shoulder.damping_x", "shoulder.damping_y", "shoulder.damping_z", "follow.look_height",
         "follow.recenter", "follow.invert_y", "camera.fov"});
}

void draw_view_section(AppState& app_state) {
    if (draw_button("Top-down", 2, "Look straight down."))
        look_from(app_state, max_pitch_deg, 0, app_state.get_params().camera.projection);
    if (draw_button("Isometric", 1, "Orthographic, at 35.26° of pitch and 45° of yaw."))
        look_from(app_state, isometric_pitch_deg, 45, Projection::orthographic);

    const bool is_live = app_state.accepts_input();
    if (draw_button("Start from here", 2,
                    "A reset and a restart then come back to this view, and saved presets and the "
                    "export carry it.",
                    get_button_style(is_live))) {
        app_state.commit_edit(make_start_view_patch(app_state.get_viewpoint()));
        app_state.messages.confirm("This view is now the start.");
    }
    if (draw_button("Use the default start", 1, "",
                    get_button_style(is_live && app_state.get_active_project().start_view)))
        app_state.commit_edit(make_start_view_patch(std::nullopt));

    draw_param_row(app_state, get_param("camera.mode"));
    (app_state.get_params().camera.mode == CameraMode::map ? draw_map_rows
                                                           : draw_follow_rows)(app_state);
}

}  // namespace

void CameraTab::draw(AppState& app_state) {
    if (draw_section_header("View")) draw_view_section(app_state);
    if (draw_section_header("Fling")) fling_.draw(app_state);
    if (draw_section_header("Bounds")) draw_bounds_rows(app_state);
}

}  // namespace flingwalk
