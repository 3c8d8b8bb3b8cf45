#include "io/param_table.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "io/unity_fields.h"

namespace flingwalk {
namespace {

/// A zoom limit that is set past the other moves that one too, so min never exceeds max.
void keep_zoom_limits_ordered(CameraParams& camera, double previous_min_distance) {
    if (camera.min_distance != previous_min_distance)
        camera.max_distance = std::max(camera.max_distance, camera.min_distance);
    camera.min_distance = std::min(camera.min_distance, camera.max_distance);
}

template <auto Section, auto Member>
ParamField make_field() {
    using Value = std::remove_cvref_t<decltype(Params{}.*Section.*Member)>;
    using Number = std::conditional_t<std::is_floating_point_v<Value>, double, int>;
    ParamKind kind = ParamKind::number;
    std::span<const std::string_view> choices;
    if constexpr (std::is_enum_v<Value>) {
        kind = ParamKind::choice;
        choices = enum_names<Value>;
    }
    if (std::is_same_v<Value, bool>) kind = ParamKind::flag;
    return {
        kind,
        [](const Params& params) -> double { return static_cast<Number>(params.*Section.*Member); },
        [](Params& params, double value) {
            const double previous_min_distance = params.camera.min_distance;
            params.*Section.*Member = static_cast<Value>(static_cast<Number>(value));
            keep_zoom_limits_ordered(params.camera, previous_min_distance);
        },
        choices};
}

// A macro, so that a row's key and its member cannot disagree.
#define PARAM(section, member, param_group)                                      \
    .key = #section "." #member,                                                 \
    .field = make_field<&Params::section, &decltype(Params::section)::member>(), \
    .group = ParamGroup::param_group

// clang-format off
bool has_exponential_glide(const Params& params) { return params.pan.curve == PanCurve::exponential; }
bool has_android_glide(const Params& params) { return params.pan.curve == PanCurve::android; }
bool has_refined_pan(const Params& params) { return params.pan.model == PanModel::refined; }
bool is_direct(const Params& params) { return params.move.model == MoveModel::direct; }
bool uses_root_motion_model(const Params& params) { return params.move.uses_root_motion_model(); }
bool has_orbits(const Params& params) { return params.follow.rig == FollowRig::orbits; }
bool has_shoulder(const Params& params) { return !has_orbits(params); }
bool is_starter(const Params& params) { return params.move.model == MoveModel::starter; }
bool is_not_starter(const Params& params) { return !is_starter(params); }

/// The follow camera's fling uses these parameters under either pan model.
bool uses_release_estimate(const Params& params) { return has_refined_pan(params) || params.camera.mode == CameraMode::follow; }

std::vector<ParamInfo> make_table() {
    return {
    {PARAM(loop, tick_rate, walk), .label = "Tick rate", .min = 10, .max = 1000, .unit = "Hz",
     .help = "Simulation steps a second. The frame rate never changes the result. In the Unity package, the starter model and the follow camera's damping use it.",
     .in_feel_asset = true, .is_shared_with_baseline = true},

    {PARAM(pan, deceleration_rate, fling), .label = "Deceleration rate",
     .help = "Fraction of a glide's speed that is left after one second. 0 stops at once and 1 never stops.",
     .is_main = true, .in_feel_asset = true,
     .is_used = has_exponential_glide},
    {PARAM(pan, stop_speed, fling), .label = "Stop speed", .min = 0.001, .max = 10, .unit = "m/s",
     .help = "A glide ends when it is this slow. Set it high and it ends with a jolt.",
     .in_feel_asset = true,
     .is_used = has_exponential_glide},
    {PARAM(pan, mode, fling), .label = "A drag moves",
     .help = "What a drag moves: the camera or the object.",
     .in_feel_asset = true, .is_shared_with_baseline = true},
    {PARAM(pan, model, fling), .label = "Fling script",
     .help = "refined fits the last 100 ms of the drag and glides exactly. classic is the original Unity script."},
    {PARAM(pan, curve, fling), .label = "Glide curve",
     .help = "exponential slows by the deceleration rate, as iOS does. android slows by the friction, and ends by itself.",
     .in_feel_asset = true},
    {PARAM(pan, friction, fling), .label = "Android friction", .min = 0.001, .max = 1,
     .help = "Friction of the android curve. More gives a shorter glide.",
     .in_feel_asset = true,
     .is_used = has_android_glide},
    {PARAM(pan, min_fling, fling), .label = "Slowest fling", .max = 100000, .unit = "points/s",
     .help = "A slower release gives no glide. The classic pan ignores it, but the follow camera does not.",
     .in_feel_asset = true,
     .is_used = uses_release_estimate},
    {PARAM(pan, max_fling, fling), .label = "Fastest fling", .max = 100000, .unit = "points/s",
     .help = "A faster release is slowed to this. The classic pan ignores it, but the follow camera does not.",
     .in_feel_asset = true,
     .is_used = uses_release_estimate},
    {PARAM(pan, release_window, fling), .label = "Longest pause", .min = 0.01, .max = 0.5, .unit = "s",
     .help = "A longer pause before the release gives no glide. Raise it if your trackpad delays the release.",
     .in_feel_asset = true,
     .is_used = uses_release_estimate},
    {PARAM(pan, slop, fling), .label = "Tap slop", .max = 50, .unit = "points",
     .help = "A press that never gets this far from where it began is a tap. Not used by the classic model.",
     .in_feel_asset = true,
     .is_used = has_refined_pan},
    {PARAM(pan, even_glide, fling), .label = "Even glide",
     .help = "In a tilted view, the camera's glide is never faster than the same flick would be in the center of the view.",
     .in_feel_asset = true,
     .is_used = has_refined_pan},
    {PARAM(pan, bounds, bounds), .label = "Map half width", .max = 10000, .unit = "m",
     .help = "How far the pan reaches each way from the center of the bounds. 0 is no limit.",
     .in_feel_asset = true},
    {PARAM(pan, bounds_z, bounds), .label = "Map half depth", .max = 10000, .unit = "m",
     .help = "The half-extent along z. 0 is the same as along x.",
     .in_feel_asset = true},
    {PARAM(pan, bounds_center_x, bounds), .label = "Bounds' center x", .min = -10000, .max = 10000, .unit = "m",
     .help = "The center of the bounds along x.", .in_feel_asset = true},
    {PARAM(pan, bounds_center_z, bounds), .label = "Bounds' center z", .min = -10000, .max = 10000, .unit = "m",
     .help = "The center of the bounds along z.", .in_feel_asset = true},
    {PARAM(pan, bounds_hold, bounds), .label = "Bounds hold the",
     .help = "What stays inside the bounds: the center of the view, or all the ground in it.",
     .in_feel_asset = true},

    {PARAM(camera, mode, follow), .label = "Camera",
     .help = "The map camera that you fling, or the camera that follows the character.",
     .in_feel_asset = true, .is_shared_with_baseline = true},
    {PARAM(camera, projection, zoom), .label = "Projection",
     .help = "The map camera's projection. The follow camera is always perspective.",
     .in_feel_asset = true, .is_shared_with_baseline = true},
    {PARAM(camera, fov, follow), .label = "Field of view", .min = 10, .max = 150, .unit = "°",
     .help = "Vertical field of view.",
     .in_feel_asset = true, .slider_max = 120},
    {PARAM(camera, orbit_sensitivity, orbit), .label = "Sensitivity", .min = 0.01, .max = 2, .unit = "°/point",
     .help = "How far a drag orbits.",
     .in_feel_asset = true},
    {PARAM(camera, orbit_speed, orbit), .label = "Orbit by key", .min = 10, .max = 720, .unit = "°/s",
     .help = "How fast the keys and the right stick orbit.",
     .in_feel_asset = true},
    {PARAM(camera, zoom_step, zoom), .label = "Zoom a notch", .min = 1.01, .max = 2,
     .help = "Each wheel notch divides the camera's distance by this.",
     .in_feel_asset = true},
    {PARAM(camera, zoom_damping, zoom), .label = "Zoom easing", .max = 2, .unit = "s",
     .help = "Time until 1% of a zoom is left.",
     .in_feel_asset = true},
    {PARAM(camera, min_distance, zoom), .label = "Nearest zoom", .min = 2, .max = 200, .unit = "m",
     .help = "The map camera's minimum distance from the ground in the center of the view.",
     .in_feel_asset = true},
    {PARAM(camera, max_distance, zoom), .label = "Farthest zoom", .min = 2, .max = 50000, .unit = "m",
     .help = "The map camera's maximum distance. A map image raises it, unless it is below its default.",
     .in_feel_asset = true},
    {PARAM(camera, twist, zoom), .label = "Two-finger turn",
     .help = "Two fingers can turn the map.",
     .in_feel_asset = true},
    {PARAM(camera, switch_time, follow), .label = "Switch time", .max = 3, .unit = "s",
     .help = "Length of the blend between the two cameras."},
    {PARAM(camera, keep_in_view, bounds), .label = "Keep in view",
     .help = "The map camera follows the character. A drag suspends that, and a walk resumes it."},

    {PARAM(follow, top_height, follow), .label = "Top height", .min = -100, .max = 100, .unit = "m",
     .help = "Height of the top orbit above the feet.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 20},
    {PARAM(follow, top_radius, follow), .label = "Top radius", .min = 0.1, .max = 100, .unit = "m",
     .help = "Radius of the top orbit.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 20},
    {PARAM(follow, middle_height, follow), .label = "Middle height", .min = -100, .max = 100, .unit = "m",
     .help = "Height of the middle orbit above the feet.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 20},
    {PARAM(follow, middle_radius, follow), .label = "Middle radius", .min = 0.1, .max = 100, .unit = "m",
     .help = "Radius of the middle orbit.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 20},
    {PARAM(follow, bottom_height, follow), .label = "Bottom height", .min = -100, .max = 100, .unit = "m",
     .help = "Height of the bottom orbit above the feet.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 20},
    {PARAM(follow, bottom_radius, follow), .label = "Bottom radius", .min = 0.1, .max = 100, .unit = "m",
     .help = "Radius of the bottom orbit.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 20},
    {PARAM(follow, look_height, follow), .label = "Aim height", .min = -20, .max = 20, .unit = "m",
     .help = "The follow camera aims this far above the feet. Over the shoulder, it swings about that point.",
     .in_feel_asset = true, .slider_max = 4},
    {PARAM(follow, damping, follow), .label = "Follow damping", .max = 20, .unit = "s",
     .help = "Time until 1% of the follow camera's lag is left.", .in_feel_asset = true, .is_used = has_orbits, .slider_max = 3},
    {PARAM(follow, recenter, follow), .label = "Recentering",
     .help = "The follow camera swings behind the character when you leave it alone.",
     .in_feel_asset = true},
    {PARAM(follow, recenter_wait, follow), .label = "Recenter wait", .max = 10, .unit = "s",
     .help = "How long the camera is left alone before it recenters.", .in_feel_asset = true},
    {PARAM(follow, recenter_time, follow), .label = "Recenter time", .min = 0.1, .max = 10, .unit = "s",
     .help = "Time until 1% of the recentering is left.", .in_feel_asset = true},
    {PARAM(follow, invert_y, follow), .label = "Invert up, down",
     .help = "Pushing up raises the follow camera instead of the view.",
     .in_feel_asset = true},
    {PARAM(follow, mouse_look, follow), .label = "Mouse look",
     .help = "A click captures the pointer, and the mouse then orbits with no button held. Esc frees it.",
     .in_feel_asset = true},
    {PARAM(follow, rig, follow), .label = "Camera rig",
     .help = "orbits is Cinemachine's FreeLook, which aims at the character. shoulder is its Third Person Follow, as in Starter Assets.",
     .in_feel_asset = true},

    {PARAM(shoulder, camera_distance, follow), .label = "Camera distance", .min = 0.1, .max = 100, .unit = "m",
     .help = "How far the camera is behind the shoulder.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 20},
    {PARAM(shoulder, offset_x, follow), .label = "Shoulder x", .min = -50, .max = 50, .unit = "m",
     .help = "How far the shoulder is right of the camera's target.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, offset_y, follow), .label = "Shoulder y", .min = -50, .max = 50, .unit = "m",
     .help = "How far the shoulder is above the camera's target.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, offset_z, follow), .label = "Shoulder z", .min = -50, .max = 50, .unit = "m",
     .help = "How far the shoulder is ahead of the camera's target.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, camera_side, follow), .label = "Camera side",
     .help = "0 is the left shoulder, and 1 the right.", .in_feel_asset = true, .is_used = has_shoulder},
    {PARAM(shoulder, arm_length, follow), .label = "Arm length", .min = -50, .max = 50, .unit = "m",
     .help = "From the shoulder along the camera's up.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, damping_x, follow), .label = "Damping x", .max = 20, .unit = "s",
     .help = "Time until 1% of the camera's lag sideways is left.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, damping_y, follow), .label = "Damping y", .max = 20, .unit = "s",
     .help = "Time until 1% of the camera's lag upwards is left.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, damping_z, follow), .label = "Damping z", .max = 20, .unit = "s",
     .help = "Time until 1% of the camera's lag forwards is left.", .in_feel_asset = true, .is_used = has_shoulder, .slider_max = 3},
    {PARAM(shoulder, top_clamp, follow), .label = "Top clamp", .min = -90, .max = 90, .unit = "°",
     .help = "How far the camera can look down.", .in_feel_asset = true, .is_used = has_shoulder},
    {PARAM(shoulder, bottom_clamp, follow), .label = "Bottom clamp", .min = -90, .max = 90, .unit = "°",
     .help = "How far it can look up, as a negative angle.", .in_feel_asset = true, .is_used = has_shoulder},

    {PARAM(move, rotation_smooth_time, turn), .label = "Turn smoothing", .max = 0.3, .unit = "s",
     .help = "SmoothDampAngle's smooth time. A turn is 59% done after this long, and 95% after 2.37 times as long.",
     .is_main = true, .in_feel_asset = true},
    {PARAM(move, model, walk), .label = "Walk script",
     .help = "refined moves by its clips. classic adds the three bugs of the original Unity script. direct moves by an acceleration and a deceleration. starter moves as Unity's Starter Assets do.",
     .in_feel_asset = true},
    {PARAM(move, walk_speed, walk), .label = "Walk speed", .min = 0.1, .max = 100, .unit = "m/s",
     .help = "Speed of the walk. The clips' stride and cadence follow it.",
     .in_feel_asset = true, .slider_max = 10},
    {PARAM(move, run_speed, walk), .label = "Run speed", .min = 0.1, .max = 100, .unit = "m/s",
     .help = "Speed of the run. The clips' stride and cadence follow it.",
     .in_feel_asset = true, .slider_max = 20},
    {PARAM(move, speed_change_rate, walk), .label = "Speed change", .min = 0.1, .max = 1000, .unit = "1/s",
     .help = "Starter Assets' SpeedChangeRate. Each step closes this fraction of the difference to the target speed, times the step's length.",
     .in_feel_asset = true, .is_used = is_starter},
    {PARAM(move, acceleration, walk), .label = "Acceleration", .min = 1, .max = 1000, .unit = "m/s²",
     .help = "How fast the direct model gains speed, and changes its direction.",
     .in_feel_asset = true,
     .is_used = is_direct},
    {PARAM(move, deceleration, walk), .label = "Deceleration", .min = 1, .max = 1000, .unit = "m/s²",
     .help = "How fast the direct model loses speed.",
     .in_feel_asset = true,
     .is_used = is_direct},
    {PARAM(move, air_control, jump), .label = "Air control",
     .help = "The fraction of the acceleration and the deceleration that acts in the air.",
     .in_feel_asset = true,
     .is_used = is_direct},
    {PARAM(move, axis_sensitivity, walk), .label = "Key ramp up", .min = 0.1, .max = 1000, .unit = "1/s",
     .help = "How fast a held key ramps its axis up to 1.",
     .in_feel_asset = true,
     .is_used = uses_root_motion_model},
    {PARAM(move, axis_gravity, walk), .label = "Key ramp down", .min = 0.1, .max = 1000, .unit = "1/s",
     .help = "How fast a released axis falls back to 0.",
     .in_feel_asset = true,
     .is_used = uses_root_motion_model},
    {PARAM(move, key_strength, walk), .label = "Key strength",
     .help = "The keys' fraction of a full stick. Running makes it 1.",
     .in_feel_asset = true,
     .is_used = is_not_starter},
    {PARAM(move, dead_zone, walk), .label = "Stick dead zone", .max = 0.9,
     .help = "A stick pushed less than this counts as centered.",
     .in_feel_asset = true},
    {PARAM(move, scripted_speed, walk), .label = "Extra speed", .max = 50, .unit = "m/s",
     .help = "Speed along the target direction while there is any input, on top of root motion.",
     .in_feel_asset = true,
     .is_used = uses_root_motion_model},
    {PARAM(move, root_motion, walk), .label = "Root motion",
     .help = "The clips move the character along its facing.",
     .in_feel_asset = true,
     .is_used = uses_root_motion_model},
    {PARAM(move, jump_height, jump), .label = "Jump height", .max = 50, .unit = "m",
     .help = "How high a jump rises.", .in_feel_asset = true, .slider_max = 10},
    {PARAM(move, jump_cut, jump), .label = "Jump cut", .min = 1, .max = 10,
     .help = "A factor on gravity while rising with the jump released. Above 1, a tap jumps lower.",
     .in_feel_asset = true,
     .is_used = is_not_starter},
    {PARAM(move, fall_gravity, jump), .label = "Fall gravity", .min = 1, .max = 5,
     .help = "A factor on gravity while falling.",
     .in_feel_asset = true,
     .is_used = is_not_starter},
    {PARAM(move, jump_buffer, jump), .label = "Jump buffer", .max = 0.5, .unit = "s",
     .help = "A jump pressed up to this long before landing happens on landing.",
     .in_feel_asset = true,
     .is_used = is_not_starter},
    {PARAM(move, coyote_time, jump), .label = "Coyote time", .max = 0.5, .unit = "s",
     .help = "A jump pressed up to this long after walking off a ledge still happens.",
     .in_feel_asset = true,
     .is_used = is_not_starter},
    {PARAM(move, jump_timeout, jump), .label = "Jump timeout", .max = 5, .unit = "s",
     .help = "Starter Assets' JumpTimeout: the time after a landing before the next jump.", .in_feel_asset = true, .is_used = is_starter},
    {PARAM(move, gravity, jump), .label = "Gravity", .min = 1, .max = 500, .unit = "m/s²",
     .help = "Downward acceleration.", .in_feel_asset = true, .slider_max = 100},

    {PARAM(animator, move_threshold, walk), .label = "Moves above",
     .help = "Idle changes to Move when speed exceeds this, and back.",
     .in_feel_asset = true},
    {PARAM(animator, walk_threshold, walk), .label = "Blend threshold", .max = 0.95,
     .help = "Move is all walk up to this speed, and blends to all run at 1.",
     .in_feel_asset = true},
    {PARAM(animator, cross_fade, walk), .label = "Cross-fade", .max = 1, .unit = "s",
     .help = "Length of a change of state. A strike or a hit fades in three times as fast.",
     .in_feel_asset = true},
    {PARAM(animator, max_lean, turn), .label = "Lean in turns", .max = 45, .unit = "°",
     .help = "The body's maximum lean into a turn."},

    {PARAM(controller, radius, walk), .label = "Capsule radius", .min = 0.02, .max = 5, .unit = "m",
     .help = "Radius of the capsule.", .in_feel_asset = true, .slider_max = 1},
    {PARAM(controller, height, walk), .label = "Capsule height", .min = 0.1, .max = 20, .unit = "m",
     .help = "Height of the capsule. It is never less than two radii.", .in_feel_asset = true, .slider_max = 4},
    {PARAM(controller, step_offset, walk), .label = "Step offset", .max = 5, .unit = "m",
     .help = "The highest step that is walked up or down.", .in_feel_asset = true, .slider_max = 1},
    {PARAM(controller, slope_limit, walk), .label = "Slope limit", .max = 90, .unit = "°",
     .help = "The steepest slope that can be stood on.", .in_feel_asset = true},
    {PARAM(controller, skin_width, walk), .label = "Skin width", .min = 0.0001, .max = 1, .unit = "m",
     .help = "The gap kept from walls and ceilings.", .in_feel_asset = true, .slider_max = 0.2},
    };
}
// clang-format on

}  // namespace

std::string_view ParamInfo::get_title() const {
    return is_main ? find_unity_field(*this)->name : label;
}

std::span<const ParamInfo> get_param_table() {
    static const std::vector<ParamInfo> table = make_table();
    return table;
}

const ParamInfo& get_param(std::string_view key) {
    const auto table = get_param_table();
    const auto found = std::ranges::find(table, key, &ParamInfo::key);
    if (found == table.end()) throw std::logic_error("unknown parameter key " + std::string(key));
    return *found;
}

void assign(Params& params, Assignment assignment) {
    assignment.param->field.set(params, assignment.value);
}

Params apply_assignments(Params params, std::span<const Assignment> assignments) {
    for (const Assignment assignment : assignments) assign(params, assignment);
    return params;
}

ParamList list_assigned_params(std::span<const Assignment> assignments) {
    ParamList params;
    for (const Assignment assignment : assignments) params.push_back(assignment.param);
    return params;
}

std::vector<Assignment> diff_params(const Params& from, const Params& to) {
    std::vector<Assignment> changes;
    for (const ParamInfo& info : get_param_table()) {
        if (info.get(from) != info.get(to)) changes.push_back({&info, info.get(to)});
    }
    return changes;
}

Params copy_shared_params(Params values, const Params& shared) {
    for (const ParamInfo& info : get_param_table()) {
        if (info.is_shared_with_baseline) assign(values, {&info, info.get(shared)});
    }
    return values;
}

bool assigns_param(std::span<const Assignment> assignments, const ParamInfo& info) {
    return std::ranges::count(assignments, &info, &Assignment::param) > 0;
}

std::vector<Assignment> get_assignments(const ParamList& params, const Params& values) {
    std::vector<Assignment> assignments;
    for (const ParamInfo* info : params) assignments.push_back({info, info->get(values)});
    return assignments;
}

}  // namespace flingwalk
