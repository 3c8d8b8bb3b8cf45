#include "tuning/export/text_export.h"

#include <algorithm>

#include <fmt/format.h>

#include "io/format/builtin.h"
#include "io/param_text.h"
#include "io/unity_fields.h"
#include "motion/glide.h"
#include "motion/turn.h"
#include "sim/camera/camera_controller.h"
#include "tuning/metrics/equivalents.h"

namespace flingwalk {
namespace {

std::string format_float_literal(double value) {
    return fmt::format("{}f", static_cast<float>(value));
}

std::string format_field(std::string_view name, double value) {
    return fmt::format("public float {} = {};\n", name, format_float_literal(value));
}

std::string format_orbit(double height, double radius, std::string_view rig) {
    return fmt::format("    new CinemachineFreeLook.Orbit({}, {}),  // {}\n",
                       format_float_literal(height), format_float_literal(radius), rig);
}

std::string format_seconds(double time_s) {
    return time_s == infinity ? "never" : fmt::format("{:.3f} s", time_s);
}

/// For a derived value, whose further digits are noise.
double round_to_4_decimals(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;
}

std::string format_vector_field(std::string_view name, Vec3 value) {
    return fmt::format("public Vector3 {} = new Vector3({}, {}, {});\n", name,
                       format_float_literal(round_to_4_decimals(value.x)),
                       format_float_literal(round_to_4_decimals(value.y)),
                       format_float_literal(round_to_4_decimals(value.z)));
}

std::string format_starter_fields(const Params& params) {
    std::string text;
    for (const UnityField& unity_field : unity_fields) {
        if (unity_field.component == UnityComponent::starter)
            text += format_field(unity_field.name,
                                 unity_field.sign * get_param(unity_field.key).get(params));
    }
    return text;
}

std::string format_camera_fields(const Params& params, const Viewpoint& viewpoint) {
    const View view = get_map_view(create_rig({.view = viewpoint}, params), params);
    return "\n// The map camera\n" + format_vector_field("cameraPosition", view.position) +
           format_vector_field("cameraEulerAngles", {view.pitch_deg, view.yaw_deg, 0}) +
           format_field("fieldOfView", view.fov_deg) +
           format_field("orthographicSize",
                        round_to_4_decimals(get_frustum_half_height(view, view.focus_distance)));
}

std::string format_controller_fields(const ControllerParams& capsule) {
    const double height = std::max(capsule.height, 2 * capsule.radius);
    return "\n// CharacterController\n" + format_field("radius", capsule.radius) +
           format_field("height", height) + format_vector_field("center", {0, height / 2, 0}) +
           format_field("stepOffset", std::min(capsule.step_offset, height)) +  // Unity's maximum.
           format_field("slopeLimit", capsule.slope_limit) +
           format_field("skinWidth", capsule.skin_width);
}

std::string format_orbital_follow_fields(const FollowParams& follow) {
    const auto format_ring = [](std::string_view name, double radius, double height) {
        return fmt::format("public Vector2 Orbits{} = new Vector2({}, {});  // Radius, Height\n",
                           name, format_float_literal(radius), format_float_literal(height));
    };
    // Its smooth time is half of its Time.
    const double recentering_s = 2 * follow.recenter_time / smooth_times_to_recenter;
    return "\n// Cinemachine 3's OrbitalFollow, with Orbit Style ThreeRing, Binding Mode "
           "WorldSpace and a CinemachineDeoccluder\n" +
           format_ring("Top", follow.top_radius, follow.top_height) +
           format_ring("Center", follow.middle_radius, follow.middle_height) +
           format_ring("Bottom", follow.bottom_radius, follow.bottom_height) +
           format_vector_field("PositionDamping", Vec3{follow.damping}) +
           format_field("RecenteringWait", follow.recenter_wait) +
           format_field("RecenteringTime", round_to_4_decimals(recentering_s));
}

std::string format_free_look_fields(const FollowParams& follow) {
    return "\n// Cinemachine 2's FreeLook, with a CinemachineCollider\npublic "
           "CinemachineFreeLook.Orbit[] m_Orbits = {\n" +
           format_orbit(follow.top_height, follow.top_radius, "TopRig") +
           format_orbit(follow.middle_height, follow.middle_radius, "MiddleRig") +
           format_orbit(follow.bottom_height, follow.bottom_radius, "BottomRig") + "};\n" +
           format_field("m_XDamping", follow.damping) + format_field("m_YDamping", follow.damping) +
           format_field("m_ZDamping", follow.damping) +
           format_field("m_WaitTime", follow.recenter_wait) +
           format_field("m_RecenteringTime",
                        round_to_4_decimals(follow.recenter_time / smooth_times_to_recenter)) +
           fmt::format(
               "public CinemachineTransposer.BindingMode m_BindingMode = "
               "CinemachineTransposer.BindingMode.WorldSpace;\n"
               "public bool invertXAxis = false;\n"
               "public bool invertYAxis = {};\n",
               !follow.invert_y);
}

std::string format_shoulder_fields(const Params& params) {
    const ShoulderParams& rig = params.shoulder;
    return "\n// Cinemachine's Third Person Follow, and the controller's clamps\n" +
           format_vector_field("Damping", {rig.damping_x, rig.damping_y, rig.damping_z}) +
           format_vector_field("ShoulderOffset", {rig.offset_x, rig.offset_y, rig.offset_z}) +
           format_field("VerticalArmLength", rig.arm_length) +
           format_field("CameraSide", rig.camera_side) +
           format_field("CameraDistance", rig.camera_distance) +
           format_field("TopClamp", rig.top_clamp) + format_field("BottomClamp", rig.bottom_clamp);
}

std::string describe_glide(const Params& params) {
    const GlidePrediction glide = predict_glide(sample_fling, params);
    if (glide.duration_s == infinity) return "never stops";
    return fmt::format("{:.3f} m in {:.3f} s", glide.distance, glide.duration_s);
}

std::string describe_glide_equivalents(const Params& params) {
    const double rate = params.pan.deceleration_rate;
    return fmt::format(
        "{}// The glide's half-life: {}. iOS's rate a millisecond: {:.6f}. Cinemachine's damping "
        "time: {}.\n",
        params.pan.curve == PanCurve::android
            ? "// The Android curve is in use, and ignores the rate that these three come from.\n"
            : "",
        format_seconds(get_half_life(rate)), to_rate_per_millisecond(rate),
        format_seconds(get_damping_time(rate)));
}

std::string describe_turn_equivalents(double smooth_time_s) {
    const double omega = get_spring_frequency(smooth_time_s);
    return fmt::format(
        "// The turn is 95% done after {}. As a critically damped spring: {:.3f} rad/s, or {:.3f} "
        "Hz.\n",
        format_seconds(get_settling_time(smooth_time_s)), omega, omega / glm::radians(360.0));
}

std::string describe_sample_glide(const Params& params) {
    Params classic_params = apply_assignments({}, load_builtin_preset("classic"));
    classic_params.pan.deceleration_rate = params.pan.deceleration_rate;
    const double points = predict_glide_points(sample_fling, params);
    return fmt::format(
        "// A fling at {} m/s glides {}, and in the unchanged script at {} fps {}. From {} "
        "points/s: {}.\n",
        sample_fling.velocity.x, describe_glide(params), classic_params.loop.tick_rate,
        describe_glide(classic_params), sample_fling.screen_speed,
        points == infinity ? "never stops" : fmt::format("{:.0f} points", points));
}

/// The tuned or model-specific values that no field above contains.
std::string describe_unmapped_values(const Params& params, ExportPart part) {
    std::string text;
    for (const ParamInfo& info : get_param_table()) {
        const bool is_requested =
            part == ExportPart::all || is_map_camera_group(info.group) == (part == ExportPart::pan);
        const bool is_default = info.get(params) == info.get_default() && info.is_used({});
        const bool is_printed = find_unity_field(info) != nullptr && info.key != "pan.stop_speed";
        if (is_requested && !is_default && info.is_used(params) && !is_printed)
            text += fmt::format("//   {} = {}\n", info.key, format_value(info, info.get(params)));
    }
    return text.empty() ? text : "\n// Also part of this feel:\n" + text;
}

}  // namespace

std::string export_text(const Params& params, const Viewpoint& view, std::string_view origin,
                        ExportPart part) {
    const bool includes_pan = part != ExportPart::character;
    const bool includes_character = part != ExportPart::pan;
    std::string text = fmt::format("// Flingwalk values from {}\n", origin);
    if (part == ExportPart::starter) return text + format_starter_fields(params);
    if (includes_pan) text += format_field("decelerationRate", params.pan.deceleration_rate);
    if (includes_character)
        text += format_starter_fields(params) + format_controller_fields(params.controller) +
                (params.follow.rig == FollowRig::shoulder
                     ? format_shoulder_fields(params)
                     : format_free_look_fields(params.follow) +
                           format_orbital_follow_fields(params.follow));
    if (includes_pan) text += format_camera_fields(params, view);
    text += '\n';
    if (includes_pan) text += describe_glide_equivalents(params);
    if (includes_character) text += describe_turn_equivalents(params.move.rotation_smooth_time);
    if (includes_pan) text += describe_sample_glide(params);
    return text + describe_unmapped_values(params, part);
}

std::string describe_params() {
    std::string text;
    for (const ParamInfo& info : get_param_table()) {
        text += fmt::format("{} = {}  ({}{}{})\n    {}\n", info.key,
                            format_value(info, info.get_default()), format_range(info),
                            info.unit.empty() ? "" : " ", info.unit, info.help);
    }
    return text;
}

}  // namespace flingwalk
