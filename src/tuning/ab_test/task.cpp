#include "tuning/ab_test/task.h"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "motion/turn.h"
#include "tuning/ab_test/blind_test.h"

namespace flingwalk {

namespace {

struct Instruction {
    TaskType type;
    std::optional<CameraMode> camera;
    std::string_view touch_text;
    std::string_view mouse_text;
};

/// From the most noticeable to the least.
// clang-format off
constexpr std::array<Instruction, 13> instructions{{
    {TaskType::fling, CameraMode::map, "swipe so that the dot glides to the ring", "drag and let go, so that the dot glides to the ring"},
    {TaskType::turn, {}, "run along the route with the stick", "run along the route with WASD"},
    {TaskType::late_jump, {}, "run off the marked box, and tap Jump late", "run off the marked box, and tap Space late"},
    {TaskType::steer_in_air, {}, "jump, and steer to the ring in the air", "jump, and steer to the ring in the air with WASD"},
    {TaskType::jump, {}, "tap Jump, and hold it", "tap Space to jump, and hold it"},
    {TaskType::short_jump, {}, "tap Jump briefly, for a short jump", "tap Space briefly, for a short jump"},
    {TaskType::climb, {}, "walk onto the marked box", "walk onto the marked box with WASD"},
    {TaskType::walk, {}, "walk to the ring, and stop on it", "walk to the ring with WASD, and stop on it"},
    {TaskType::run, {}, "run, with the stick at its edge", "run with Shift and WASD"},
    {TaskType::follow, CameraMode::follow, "walk along the route with the stick", "walk along the route with WASD"},
    {TaskType::orbit, CameraMode::follow, "swipe to look around", "drag to look around"},
    {TaskType::zoom, CameraMode::map, "pinch to zoom", "turn the wheel to zoom"},
    {TaskType::reach_edge, CameraMode::map, "swipe to the edge of the map", "drag to the edge of the map"},
}};
// clang-format on

const Instruction& get_instruction(TaskType type) {
    return *std::ranges::find(instructions, type, &Instruction::type);
}

bool is_map_task(TaskType type) {
    return get_instruction(type).camera == CameraMode::map;
}

bool is_possible(TaskType type, CameraMode camera) {
    return get_instruction(type).camera.value_or(camera) == camera;
}

TaskType get_task_type(const ParamInfo& info) {
    if (info.key == "move.coyote_time" || info.key == "move.jump_buffer")
        return TaskType::late_jump;
    if (info.key == "move.jump_cut") return TaskType::short_jump;
    if (info.key == "move.run_speed") return TaskType::run;
    if (info.key == "move.air_control") return TaskType::steer_in_air;
    if (info.key == "controller.step_offset" || info.key == "controller.slope_limit")
        return TaskType::climb;
    if (info.key == "camera.keep_in_view") return TaskType::walk;
    switch (info.group) {
        case ParamGroup::fling: return TaskType::fling;
        case ParamGroup::bounds: return TaskType::reach_edge;
        case ParamGroup::zoom: return TaskType::zoom;
        case ParamGroup::orbit: return TaskType::orbit;
        case ParamGroup::follow: return TaskType::follow;
        case ParamGroup::turn: return TaskType::turn;
        case ParamGroup::jump: return TaskType::jump;
        case ParamGroup::walk: break;
    }
    return TaskType::walk;
}

bool is_orbit_input(const World& world, const Event& event) {
    const auto* key = std::get_if<KeyPress>(&event.input);
    return (world.rig.pointer.has_exceeded_slop &&
            (is_event<PointerMove>(event) || is_event<Touch>(event))) ||
           is_event<MouseLook>(event) || is_event<LookStick>(event) ||
           (key != nullptr && key->action >= Action::orbit_left);
}

bool is_zoom_input(const Event& event) {
    const auto* touch = std::get_if<Touch>(&event.input);
    return is_event<Wheel>(event) || is_event<Pinch>(event) ||
           (touch != nullptr && touch->finger_id > 0);
}

/// `Key` is `KeyPress` or `KeyRelease`.
template <class Key>
bool has_jump_event(TickEvents tick) {
    return std::ranges::any_of(tick.events, [](const Event& event) {
        const auto* key = std::get_if<Key>(&event.input);
        return key != nullptr && key->action == Action::jump;
    });
}

bool is_at_bounds_edge(const CameraRig& rig, const Params& params) {
    const Bounds bounds = get_pan_bounds(rig, params);
    const Vec2 position = get_pan_position(rig, params);
    return !bounds.contains(position - 1e-6) || !bounds.contains(position + 1e-6);
}

/// The top of the box near the character whose `measure` is nearest to `target`.
template <class Measure>
std::optional<Vec3> find_best_box_top(const InitialState& start, const Scene& scene, double target,
                                      Measure measure) {
    constexpr double search_radius = 15;  // m
    const Box* best = nullptr;
    for (const Box& box : scene.boxes) {
        const bool is_large_enough = box.is_solid && std::min(box.size.x, box.size.z) > 1;
        if (is_large_enough && glm::distance(box.center, start.character) < search_radius &&
            (best == nullptr ||
             std::abs(measure(box) - target) < std::abs(measure(*best) - target)))
            best = &box;
    }
    if (best == nullptr) return std::nullopt;
    return best->center + make_euler_rotation(best->rotation_deg)[1] * (best->size.y / 2);
}

/// Whether `marker` is well inside the initial view of `start`, under both `sides`.
bool is_marker_in_view(Vec3 marker, const InitialState& start, const std::array<Params, 2>& sides,
                       const Scene& scene) {
    return std::ranges::all_of(sides, [&](const Params& side) {
        const View view = make_tick_snapshot(create_world(side, start, scene), scene).view;
        const Vec2 offset_from_center =
            glm::abs(project_to_screen(view, marker) / view.viewport_size - 0.5);
        return offset_from_center.x < 0.38 && offset_from_center.y < 0.36;
    });
}

}  // namespace

Task::Task(const Params& first, const Params& second, const Scene& scene) : sides_{first, second} {
    const bool has_obstacles = std::ranges::any_of(scene.boxes, &Box::is_solid);
    std::set<TaskType> differing_types;
    for (const ParamInfo* info : get_effective_differences(first, second)) {
        const TaskType type = get_task_type(*info);
        if (info->is_used(second))
            differing_types.insert(type == TaskType::climb && !has_obstacles ? TaskType::walk
                                                                             : type);
    }
    for (const Instruction& instruction : instructions) {
        if (differing_types.contains(instruction.type)) types_.push_back(instruction.type);
    }
    if (types_.empty()) types_.push_back(TaskType::fling);
    std::stable_partition(types_.begin(), types_.end(), is_map_task);
}

bool Task::has_type(TaskType type) const {
    return std::ranges::count(types_, type) > 0;
}

bool Task::needs_camera(CameraMode camera) const {
    return std::ranges::any_of(
        types_, [&](TaskType type) { return get_instruction(type).camera == camera; });
}

bool Task::needs_both_cameras() const {
    return needs_camera(CameraMode::map) && needs_camera(CameraMode::follow);
}

std::optional<CameraMode> Task::get_required_camera() const {
    if (needs_camera(CameraMode::map) == needs_camera(CameraMode::follow)) return std::nullopt;
    return needs_camera(CameraMode::map) ? CameraMode::map : CameraMode::follow;
}

Task Task::restrict_to_camera(CameraMode camera) const {
    Task restricted = *this;
    std::erase_if(restricted.types_, [&](TaskType type) { return !is_possible(type, camera); });
    return restricted;
}

Params Task::get_test_params(Params values, CameraMode current_camera) const {
    values.camera.mode = get_required_camera().value_or(current_camera);
    // A turn is judged at a run, where it is widest.
    if (!has_type(TaskType::turn) || has_type(TaskType::walk) || has_type(TaskType::run))
        return values;
    values.move.key_strength = 1;
    if (values.move.model == MoveModel::starter) values.move.walk_speed = values.move.run_speed;
    return values;
}

std::optional<Vec3> Task::find_target_box(const InitialState& start, const Scene& scene) const {
    const auto get_top_height = [](const Box& box) { return box.center.y + box.size.y / 2; };
    const auto get_slope_deg = [](const Box& box) {
        return glm::degrees(std::acos(make_euler_rotation(box.rotation_deg)[1].y));
    };
    const ControllerParams& first = sides_[0].controller;
    const ControllerParams& second = sides_[1].controller;
    if (!has_type(TaskType::climb)) return find_best_box_top(start, scene, 0.5, get_top_height);
    return first.step_offset != second.step_offset
               ? find_best_box_top(start, scene, (first.step_offset + second.step_offset) / 2,
                                   get_top_height)
               : find_best_box_top(start, scene, (first.slope_limit + second.slope_limit) / 2,
                                   get_slope_deg);
}

/// The markers lie between the character and the initial camera, since the course is ahead.
TargetMarkers Task::make_character_markers(const InitialState& start, bool is_follow_camera,
                                           const Scene& scene) const {
    const auto from_character = [&](Vec2 local_offset) {
        return start.character + from_xz(rotate_by_yaw(local_offset, start.view.yaw_deg), 0);
    };
    TargetMarkers markers;
    if (has_type(TaskType::turn) || has_type(TaskType::follow)) {
        const std::vector<Vec2> wide{{0, 0}, {2.5, 0}, {2.5, -3}, {-2.5, -3}, {-2.5, 0}, {0, 0}};
        const std::vector<Vec2> narrow{{0, 0}, {1.1, -2.5}, {0, -4.5}, {-1.1, -2.5}, {0, 0}};
        for (const Vec2 corner : is_follow_camera ? narrow : wide)
            markers.route.push_back(from_character(corner));
    }
    if (has_type(TaskType::walk) || has_type(TaskType::steer_in_air))
        markers.ring = from_character({0.8, -2.8});
    if (has_type(TaskType::late_jump) || has_type(TaskType::climb))
        markers.ring = find_target_box(start, scene);
    return markers;
}

TaskSetup Task::make_setup(const InitialState& start, CameraMode current_camera,
                           const Scene& scene) const {
    const CameraMode camera = get_required_camera().value_or(current_camera);
    return restrict_to_camera(camera).fit_setup(start, camera, scene);
}

TaskSetup Task::fit_setup(const InitialState& start, CameraMode camera, const Scene& scene) const {
    constexpr double near_distance = 12;  // m
    constexpr double zoom_out_factor = 1.1;
    const std::array sides{get_test_params(sides_[0], camera), get_test_params(sides_[1], camera)};
    const bool is_follow_camera = camera == CameraMode::follow;
    TargetMarkers markers = make_character_markers(start, is_follow_camera, scene);
    std::vector<Vec3> marker_positions = markers.route;
    if (markers.ring) marker_positions.push_back(*markers.ring);

    InitialState trial_start = start;
    Viewpoint& view = trial_start.view;
    if (!is_map_task(types_.back())) {
        const Vec3 far_marker =
            markers.ring.value_or(markers.route.empty() ? start.character : markers.route[2]);
        const Vec2 to_marker = to_xz(far_marker - start.character);
        view.focus = to_xz(start.character) + to_marker / 2.0;
        view.distance = std::min(view.distance, near_distance);
        if (is_follow_camera && !marker_positions.empty()) {
            view.yaw_deg = glm::degrees(std::atan2(to_marker.x, to_marker.y));
            view.follow_orbit = std::max(view.follow_orbit, 0.5);
        }
    } else if (sides[0].pan.mode == PanMode::obj) {
        view.focus = start.object;
    }
    double& zoom = is_follow_camera ? view.follow_zoom : view.distance;
    const double max_zoom = is_follow_camera ? max_follow_zoom : CameraParams{}.max_distance;
    if (!is_follow_camera && !marker_positions.empty()) marker_positions.push_back(start.character);
    for (const Vec3 marker : marker_positions) {
        while (zoom < max_zoom && !is_marker_in_view(marker, trial_start, sides, scene))
            zoom = std::min(zoom * zoom_out_factor, max_zoom);
    }

    markers.is_pan_target = has_type(TaskType::fling);
    for (double ring_distance = 0.6 * view.distance; markers.is_pan_target && ring_distance > 0.05;
         ring_distance /= zoom_out_factor) {
        markers.ring = from_xz(view.focus + get_heading(view.yaw_deg) * ring_distance, 0);
        if (is_marker_in_view(*markers.ring, trial_start, sides, scene)) break;
    }
    return {markers, view, start.viewport_size};
}

std::string Task::get_instructions(const TaskProgress& progress, CameraMode camera,
                                   const TargetMarkers& markers, bool is_touch) const {
    constexpr std::size_t max_shown_count = 2;
    std::vector<std::string_view> actions;
    for (const TaskType type : restrict_to_camera(camera).types_) {
        if (is_complete(progress) || !progress.performed_types.contains(type))
            actions.push_back(is_touch ? get_instruction(type).touch_text
                                       : get_instruction(type).mouse_text);
    }
    if (actions.empty()) return "Press Camera, to try the other camera too.";
    actions.resize(std::min(actions.size(), max_shown_count));

    std::string line = fmt::format("{}.", fmt::join(actions, ", then "));
    constexpr std::string_view marked_box_text = "the marked box";
    if (const std::size_t offset = line.find(marked_box_text);
        offset != std::string::npos && (!markers.ring || markers.is_pan_target))
        line.replace(offset, marked_box_text.size(), "a box");
    line[0] = static_cast<char>(std::toupper(line[0]));
    return types_.size() > max_shown_count
               ? fmt::format("{} ({} of {} done)", line, progress.performed_types.size(),
                             types_.size())
               : line;
}

void Task::update_progress(TaskProgress& progress, const Mover& before, const World& world,
                           TickEvents tick) const {
    const Micros now = world.clock.get_time();
    if (has_jump_event<KeyPress>(tick)) progress.jump_press_time = now;
    const double jump_held_s = to_seconds(now - progress.jump_press_time.value_or(now));
    for (const TaskType type : types_) {
        if (is_possible(type, world.params.camera.mode) &&
            is_performed(type, before, world, tick, jump_held_s))
            progress.performed_types.insert(type);
    }
    if (!world.input_state.is_held(Action::jump)) progress.jump_press_time.reset();
}

bool Task::is_performed(TaskType type, const Mover& before, const World& world, TickEvents tick,
                        double jump_held_s) const {
    constexpr double min_turn_deg = 30;
    constexpr double max_short_jump_s = 0.2;
    constexpr double min_running_stick = 0.95;
    const Mover& mover = world.mover;
    const bool was_falling = !before.controller.grounded && before.vertical_speed <= 0;
    const bool has_stepped_up = mover.controller.grounded && before.controller.grounded &&
                                mover.controller.position.y > before.controller.position.y + 1e-3;
    // Starter Assets sprint only by the key.
    const bool is_running = world.input_state.is_held(Action::run) ||
                            (world.params.move.model != MoveModel::starter &&
                             glm::length(world.input_state.stick) > min_running_stick);
    switch (type) {
        // Each attempt begins with a reset, which clears the last fling.
        case TaskType::fling: return world.rig.pan.last_fling.velocity != Vec2{0};
        case TaskType::turn:
            return is_steered(mover) &&
                   std::abs(get_delta_angle(before.facing_deg, mover.target_deg)) > min_turn_deg;
        case TaskType::late_jump: return was_falling && has_jump_event<KeyPress>(tick);
        case TaskType::steer_in_air: return is_steered(mover) && !mover.controller.grounded;
        case TaskType::jump:
            return has_type(TaskType::short_jump) ? jump_held_s > max_short_jump_s
                                                  : has_jump_event<KeyPress>(tick);
        case TaskType::short_jump:
            return has_jump_event<KeyRelease>(tick) && jump_held_s <= max_short_jump_s;
        case TaskType::climb:
            return is_steered(mover) && (has_stepped_up || mover.into_wall != Vec2{0});
        case TaskType::walk: return is_steered(mover) && !(is_running && has_type(TaskType::run));
        case TaskType::run: return is_steered(mover) && is_running;
        case TaskType::follow: return is_steered(mover);
        case TaskType::orbit:
            return std::ranges::any_of(
                tick.events, [&](const Event& event) { return is_orbit_input(world, event); });
        case TaskType::zoom: return std::ranges::any_of(tick.events, is_zoom_input);
        case TaskType::reach_edge:
            return is_at_bounds_edge(world.rig, sides_[0]) ||
                   is_at_bounds_edge(world.rig, sides_[1]);
    }
    return false;
}

}  // namespace flingwalk
