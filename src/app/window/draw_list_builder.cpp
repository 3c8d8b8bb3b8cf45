#include "app/window/draw_list_builder.h"

#include <array>
#include <random>

#include "motion/turn.h"
#include "render/character_model.h"
#include "render/frame_uniforms.h"
#include "sim/camera/camera_rig.h"
#include "tuning/map_start.h"
#include "tuning/metrics/equivalents.h"
#include "ui/widgets/palette.h"

namespace flingwalk {
namespace {

using palette::fade;

constexpr Vec3 decal_offset{0, 0.015, 0};  // Prevents z-fighting with the surface below.
constexpr double ghost_opacity = 0.45;

/// Half the width of a line that has the same size on screen at any zoom.
double get_line_radius(const View& view) {
    return 0.0035 * get_frustum_half_height(view, view.focus_distance);
}

void add_bounds(DrawList& draw_list, const Snapshot& snapshot) {
    const PanParams& pan = snapshot.params.pan;
    if ((pan.bounds == 0 && pan.bounds_z == 0) || snapshot.params.camera.mode != CameraMode::map)
        return;
    Bounds bounds = pan.bounds_hold == BoundsConfinement::view
                        ? get_map_rect(pan)
                        : get_pan_bounds(snapshot.rig, snapshot.params);
    bounds.min = glm::max(bounds.min, -2 * max_coordinate);  // One axis may have no limit.
    bounds.max = glm::min(bounds.max, 2 * max_coordinate);
    Vec2 last{bounds.max.x, bounds.min.y};
    for (const Vec2 corner : {bounds.min, Vec2{bounds.min.x, bounds.max.y}, bounds.max, last}) {
        draw_list.decals.push_back({from_xz(last, 0), from_xz(corner, 0),
                                    2 * get_line_radius(draw_list.view), fade(palette::ink, 0.55)});
        last = corner;
    }
}

/// Visual references for a fling, where the bounds contain no boxes.
void add_lawns(DrawList& draw_list, const Bounds& bounds) {
    constexpr double spacing = 16;  // m
    constexpr int max_cells_per_direction = 14;
    constexpr std::array<Color, 3> colors{
        {{0.5, 0.72, 0.45, 0.55}, {0.45, 0.66, 0.85, 0.5}, {0.85, 0.58, 0.42, 0.45}}};
    const glm::ivec2 center{get_ground_focus(draw_list.view) / spacing};
    for (int z = center.y - max_cells_per_direction; z <= center.y + max_cells_per_direction; ++z) {
        for (int x = center.x - max_cells_per_direction; x <= center.x + max_cells_per_direction;
             ++x) {
            const auto seed = std::minstd_rand((x * 7919 + z) * 2654435761U)();
            const double radius = 1.5 + static_cast<double>(seed % 5) / 2;
            const Vec2 from = Vec2{x + 0.5, z + 0.5} * spacing;
            const Vec2 to = from + get_heading(static_cast<double>(seed % 8) * 45) * 3.0;
            const Bounds inner_bounds{bounds.min + radius, bounds.max - radius};
            if (inner_bounds.contains(from) && inner_bounds.contains(to))
                draw_list.decals.push_back(
                    {from_xz(from, 0), from_xz(to, 0), radius, colors.at(seed % 3)});
        }
    }
}

void add_ground(DrawList& draw_list, const Scene& scene, const PanParams& pan) {
    if (scene.map_image) {
        draw_list.map_center = {pan.bounds_center_x, pan.bounds_center_z};
        draw_list.map_half_extents = scene.map_image->get_half_extents(pan);
    } else if (!are_all_boxes_outside({}, scene.boxes) &&
               are_all_boxes_outside(get_map_rect(pan), scene.boxes)) {
        draw_list.shows_patches = false;  // Around the town, they are the sea.
        add_lawns(draw_list, get_map_rect(pan));
    }
}

void add_disc(DrawList& draw_list, Vec3 center, double radius, Color color,
              double hole_radius = 0) {
    draw_list.overlay_decals.push_back({center, center, radius, color, hole_radius});
}

void add_dragged_object(DrawList& draw_list, Vec2 position, Color color) {
    // At close range, two full-size objects would overlap.
    const double radius = std::min(0.45, 22 * get_line_radius(draw_list.view));
    const double height = 0.35 * radius;
    constexpr int layers = 12;
    add_disc(draw_list, from_xz(position + Vec2{0.22, 0.13} * radius, 0), radius,
             fade(palette::ink, 0.2));
    for (int layer = 0; layer < layers; ++layer)
        add_disc(draw_list, from_xz(position, height * layer / layers), radius,
                 color * Color{0.75, 0.68, 0.7, 1});
    add_disc(draw_list, from_xz(position, height), radius, color);
    add_disc(draw_list, from_xz(position, height), 0.6 * radius, {1, 1, 1, 0.7}, 0.5 * radius);
}

/// The world point of a pan position. The camera's focus may be above the ground.
Vec3 to_pan_point(const Snapshot& snapshot, Vec2 position) {
    return from_xz(position,
                   snapshot.params.pan.mode == PanMode::cam ? snapshot.rig.map.focus_height : 0);
}

void add_landing_marker(DrawList& draw_list, const Snapshot& snapshot, Color color) {
    const auto position = predict_landing_position(snapshot);
    if (!position) return;
    const double line_radius = get_line_radius(draw_list.view);
    add_disc(draw_list, to_pan_point(snapshot, *position), 20 * line_radius, color,
             18 * line_radius);
    add_disc(draw_list, to_pan_point(snapshot, *position), 2.5 * line_radius, color);
}

double get_ring_radius(const Snapshot& snapshot) {
    return snapshot.params.controller.radius + 0.25;
}

/// Close to the camera, a decal would appear attached to the body.
double get_decal_opacity(const DrawList& draw_list, Vec3 position) {
    return glm::smoothstep(5.0, 8.0, glm::distance(draw_list.view.position, position));
}

Vec3 find_ground_below(Vec3 feet, const Scene& scene) {
    const Vec3 from = feet + Vec3{0, 0.3, 0};
    const Vec3 to{feet.x, 0, feet.z};
    return glm::mix(from, to, scene.collision.cast_line(from, to));
}

/// A soft blob that shows where a jump will land.
void add_jump_shadow(DrawList& draw_list, const Snapshot& snapshot, Vec3 ground) {
    constexpr int layers = 8;
    const double strength = glm::smoothstep(0.15, 0.4, snapshot.visual.position.y - ground.y);
    for (int layer = 1; layer <= layers && strength > 0; ++layer)
        add_disc(draw_list, ground,
                 snapshot.params.controller.radius * (0.5 + 0.8 * layer / layers),
                 fade(palette::ink, 0.06 * strength));
}

void add_facing(DrawList& draw_list, const Snapshot& snapshot, Vec3 ground) {
    const double radius = get_ring_radius(snapshot);
    const auto add_arrow = [&](double yaw_deg, double from, Color color) {
        const auto to_world = [&](Vec2 local) {
            return ground + from_xz(rotate_by_yaw(local, yaw_deg), 0);
        };
        for (const double x : {-0.09, 0.09})
            draw_list.overlay_decals.push_back(
                {to_world({x, from}), to_world({0, from + 0.12}), 0.022, color});
    };
    const double opacity = get_decal_opacity(draw_list, ground);
    const Color color = fade(palette::live, 0.3 + 0.7 * opacity);
    add_disc(draw_list, ground, radius, color, radius - 0.025);
    // From close behind, the arrow would show between the legs.
    const double turned_deg =
        std::abs(get_delta_angle(draw_list.view.yaw_deg, snapshot.visual.facing_deg));
    add_arrow(snapshot.visual.facing_deg, radius,
              fade(color, std::max(opacity, glm::smoothstep(30.0, 50.0, turned_deg))));
    if (is_steered(snapshot.mover))
        add_arrow(snapshot.mover.target_deg, radius + 0.2, fade(palette::ink, opacity));
}

void add_trail(DrawList& draw_list, const TrailHistory& history, const Snapshot& snapshot,
               Color color, double radius) {
    for (std::size_t i = 0; i < history.trail.size(); ++i) {
        const Vec3 position = history.trail[i] + decal_offset;
        const double freshness =
            1 - static_cast<double>(history.trail.size() - i) / history.trail.capacity;
        const double opacity = freshness * get_decal_opacity(draw_list, position);
        if (opacity > 0 &&
            glm::distance(position, snapshot.visual.position) > get_ring_radius(snapshot))
            draw_list.decals.push_back({position, position, radius, fade(color, opacity)});
    }
}

/// Both objects move on one line, so each trail is shifted by `lateral_offset` metres.
void add_object_trail(DrawList& draw_list, const TrailHistory& history, const Pan& pan, Color color,
                      double lateral_offset) {
    if (history.object_markers.empty() || pan.last_fling.velocity == Vec2{0}) return;
    const Vec2 along = glm::normalize(pan.last_fling.velocity);
    const double size = std::min(1.0, 50 * get_line_radius(draw_list.view));
    const Vec3 across = from_xz(Vec2{-along.y, along.x} * (lateral_offset * size), 0);
    const Vec3 end = from_xz(pan.object_position, 0);
    draw_list.overlay_decals.push_back({from_xz(history.object_markers[0], 0) + across,
                                        end + across, 0.03 * size, fade(color, 0.4)});
    for (std::size_t i = 0; i < history.object_markers.size(); ++i)
        add_disc(draw_list, from_xz(history.object_markers[i], 0) + across, 0.06 * size, color);
    draw_list.overlay_decals.push_back(
        {end + across * 0.7, end + across * 1.4, 0.035 * size, color});
}

void add_footprints(DrawList& draw_list, const TrailHistory& history) {
    for (std::size_t i = 0; i < history.footprints.size(); ++i) {
        const Foot& foot = history.footprints[i];
        const double freshness =
            1 - static_cast<double>(history.footprints.size() - i) / history.footprints.capacity;
        const Vec3 toe = foot.position + from_xz(get_heading(foot.yaw_deg) * 0.11, 0);
        const double opacity = 0.22 * freshness * get_decal_opacity(draw_list, foot.position);
        if (opacity > 0)
            draw_list.decals.push_back({foot.position + decal_offset, toe + decal_offset, 0.06,
                                        fade(palette::ink, opacity)});
    }
}

void add_target_markers(DrawList& draw_list, const TargetMarkers& markers,
                        const Snapshot& snapshot) {
    constexpr Color color{0.1, 0.55, 0.3, 1};
    const double line_radius = get_line_radius(draw_list.view);
    for (std::size_t i = 1; i < markers.route.size(); ++i)
        draw_list.decals.push_back({markers.route[i - 1] + decal_offset,
                                    markers.route[i] + decal_offset, 3 * line_radius, color});
    if (!markers.ring) return;
    add_disc(draw_list, *markers.ring, 36 * line_radius, fade(color, 0.25));
    add_disc(draw_list, *markers.ring, 36 * line_radius, color, 31 * line_radius);
    if (!markers.is_pan_target) return;
    const Vec3 dot = from_xz(get_pan_position(snapshot.rig, snapshot.params), 0);
    add_disc(draw_list, dot, 9 * line_radius, Color{1});
    add_disc(draw_list, dot, 7 * line_radius, color);
}

/// 0 to 1: how much the ghost occludes the character.
double get_ghost_occlusion(const Snapshot& ghost, const Snapshot& live) {
    const Vec3 center{0, live.params.controller.height / 2, 0};
    const Vec3 to_camera = glm::normalize(live.view.position - live.visual.position - center);
    const Vec3 offset = ghost.visual.position - live.visual.position;
    const double depth_offset = glm::dot(offset, to_camera);
    const double lateral_offset = glm::length(offset - to_camera * depth_offset);
    return glm::smoothstep(0.1, 0.5, depth_offset) *
           (1 - glm::smoothstep(0.8, 1.8, lateral_offset));
}

void add_ghost_character(DrawList& draw_list, const Snapshot& ghost, const Snapshot& live) {
    const double separation_weight =
        glm::smoothstep(0.03, 0.7, glm::distance(ghost.visual.position, live.visual.position));
    const double facing_weight = glm::smoothstep(
        1.0, 8.0, std::abs(get_delta_angle(ghost.visual.facing_deg, live.visual.facing_deg)));
    const double opacity = 0.85 * std::max(separation_weight, 0.6 * facing_weight) *
                           (1 - 0.75 * get_ghost_occlusion(ghost, live));
    if (opacity == 0) return;
    // Slightly smaller, so that at the same position only its limbs show.
    ControllerParams capsule = ghost.params.controller;
    capsule.radius *= 0.97;
    capsule.height *= 0.99;
    add_ghost(draw_list, ghost.visual, capsule,
              fade(glm::mix(palette::baseline, Color{1}, 0.35), opacity));

    // A round body does not show its facing.
    if (facing_weight * (1 - separation_weight) == 0) return;
    for (const auto& [side, color] :
         {std::pair{&ghost, palette::baseline}, {&live, palette::live}}) {
        const Vec3 feet = side->visual.position + decal_offset;
        const Vec3 ahead = from_xz(get_heading(side->visual.facing_deg), 0);
        draw_list.decals.push_back(
            {feet, feet + ahead * 1.5, 0.07, fade(color, facing_weight * (1 - separation_weight))});
    }
}

void add_baseline(DrawList& draw_list, const Snapshot& ghost, const Snapshot& live) {
    add_ghost_character(draw_list, ghost, live);
    if (ghost.params.camera.mode != CameraMode::map) return;
    const Vec2 baseline_position = get_pan_position(ghost.rig, ghost.params);
    const Vec2 live_position = get_pan_position(live.rig, live.params);
    if (glm::distance(baseline_position, live_position) < 1e-3) return;
    if (ghost.params.pan.mode == PanMode::obj)
        return add_dragged_object(draw_list, baseline_position, palette::baseline);
    // The two cameras also drift apart when each follows its character. That is not a difference in
    // the pan, so it is not marked.
    if (ghost.rig.pan.last_fling == Fling{} && live.rig.pan.last_fling == Fling{}) return;
    const double radius = 12 * get_line_radius(draw_list.view);
    add_disc(draw_list, to_pan_point(ghost, baseline_position), radius,
             fade(palette::baseline, ghost_opacity));
    add_disc(draw_list, to_pan_point(live, live_position), radius,
             fade(palette::live, ghost_opacity));
}

}  // namespace

DrawList build_draw_list(const Snapshot& snapshot, const std::optional<Snapshot>& baseline) {
    DrawList draw_list{.view = snapshot.view,
                       .slope_limit_deg = snapshot.params.controller.slope_limit};
    add_character(draw_list, snapshot.visual, snapshot.params.controller, palette::live);
    add_bounds(draw_list, snapshot);
    if (baseline) add_baseline(draw_list, *baseline, snapshot);
    if (snapshot.params.pan.mode == PanMode::obj)
        add_dragged_object(draw_list, snapshot.rig.pan.object_position, palette::live);
    return draw_list;
}

DrawList build_draw_list(const Snapshot& snapshot, const AppState& app_state,
                         const Preferences& preferences) {
    const std::optional<Snapshot> baseline = app_state.make_baseline_snapshot();
    DrawList draw_list = build_draw_list(snapshot, baseline);
    add_ground(draw_list, *app_state.get_simulation().get_scene(), snapshot.params.pan);
    const double trail_radius =
        baseline ? 0.06 : 0.028;  // In a comparison, the paths are the point.
    if (baseline) {
        if (preferences.show_trail) {
            const TrailHistory& history = *app_state.get_simulation().get_baseline_history();
            add_trail(draw_list, history, *baseline, palette::baseline, trail_radius);
            add_object_trail(draw_list, history, baseline->rig.pan, palette::baseline, -0.7);
            add_object_trail(draw_list, app_state.get_simulation().get_history(), snapshot.rig.pan,
                             palette::live, 0.7);
        }
        if (preferences.show_landing_marker)
            add_landing_marker(draw_list, *baseline, palette::baseline);
    }
    if (preferences.show_footprints)
        add_footprints(draw_list, app_state.get_simulation().get_history());
    if (preferences.show_trail)
        add_trail(draw_list, app_state.get_simulation().get_history(), snapshot, palette::live,
                  trail_radius);
    if (const TargetMarkers* markers = app_state.get_target_markers()) {
        add_target_markers(draw_list, *markers, snapshot);
    } else if (preferences.show_landing_marker) {
        add_landing_marker(draw_list, snapshot, palette::live);
    }
    const Vec3 ground =
        find_ground_below(snapshot.visual.position, *app_state.get_simulation().get_scene());
    add_jump_shadow(draw_list, snapshot, ground);
    if (preferences.show_arrows) add_facing(draw_list, snapshot, ground);
    return draw_list;
}

}  // namespace flingwalk
