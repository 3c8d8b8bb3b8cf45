// Unity's field names for the parameters. The importer, the export and `--set` all use this table.
#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "io/param_table.h"

namespace flingwalk {

enum class UnityComponent {
    pan_script,
    starter,
    clamps,
    axes,
    character_controller,
    shoulder,
    other
};

struct UnityField {
    UnityComponent component;
    std::string_view key;
    std::string_view name;  ///< In C#. It is accepted as a key, also with an `m_` prefix.
    /// In the Inspector. Empty unless the importer reads the field through this table.
    std::string_view label;
    double sign = 1;
};

// clang-format off
inline constexpr std::array<UnityField, 40> unity_fields{{
    {UnityComponent::pan_script, "pan.deceleration_rate", "decelerationRate", "Deceleration Rate"},
    {UnityComponent::pan_script, "pan.stop_speed", "stopSpeed", "Stop Speed"},
    {UnityComponent::starter, "move.walk_speed", "MoveSpeed", "Move Speed"},
    {UnityComponent::starter, "move.run_speed", "SprintSpeed", "Sprint Speed"},
    {UnityComponent::starter, "move.rotation_smooth_time", "RotationSmoothTime", "Rotation Smooth Time"},
    {UnityComponent::starter, "move.speed_change_rate", "SpeedChangeRate", "Speed Change Rate"},
    {UnityComponent::starter, "move.jump_height", "JumpHeight", "Jump Height"},
    {UnityComponent::starter, "move.gravity", "Gravity", "Gravity", -1},
    {UnityComponent::starter, "move.jump_timeout", "JumpTimeout", "Jump Timeout"},
    {UnityComponent::character_controller, "controller.slope_limit", "slopeLimit", "Slope Limit"},
    {UnityComponent::character_controller, "controller.step_offset", "stepOffset", "Step Offset"},
    {UnityComponent::character_controller, "controller.skin_width", "skinWidth", "Skin Width"},
    {UnityComponent::character_controller, "controller.radius", "radius", "Radius"},
    {UnityComponent::character_controller, "controller.height", "height", "Height"},
    {UnityComponent::clamps, "shoulder.top_clamp", "TopClamp", "Top Clamp"},
    {UnityComponent::clamps, "shoulder.bottom_clamp", "BottomClamp", "Bottom Clamp"},
    {UnityComponent::axes, "move.axis_sensitivity", "AxisSensitivity", "Axis Sensitivity"},
    {UnityComponent::axes, "move.axis_gravity", "AxisGravity", "Axis Gravity"},
    {UnityComponent::shoulder, "shoulder.damping_x", "Damping.x", "Damping X"},
    {UnityComponent::shoulder, "shoulder.damping_y", "Damping.y", "Damping Y"},
    {UnityComponent::shoulder, "shoulder.damping_z", "Damping.z", "Damping Z"},
    {UnityComponent::shoulder, "shoulder.offset_x", "ShoulderOffset.x", "Shoulder Offset X"},
    {UnityComponent::shoulder, "shoulder.offset_y", "ShoulderOffset.y", "Shoulder Offset Y"},
    {UnityComponent::shoulder, "shoulder.offset_z", "ShoulderOffset.z", "Shoulder Offset Z"},
    {UnityComponent::shoulder, "shoulder.arm_length", "VerticalArmLength", "Vertical Arm Length"},
    {UnityComponent::shoulder, "shoulder.camera_side", "CameraSide", "Camera Side"},
    {UnityComponent::shoulder, "shoulder.camera_distance", "CameraDistance", "Camera Distance"},
    {UnityComponent::other, "follow.top_height", "TopHeight"},
    {UnityComponent::other, "follow.top_radius", "TopRadius"},
    {UnityComponent::other, "follow.middle_height", "MiddleHeight"},
    {UnityComponent::other, "follow.middle_radius", "MiddleRadius"},
    {UnityComponent::other, "follow.bottom_height", "BottomHeight"},
    {UnityComponent::other, "follow.bottom_radius", "BottomRadius"},
    {UnityComponent::other, "follow.recenter_wait", "WaitTime"},
    {UnityComponent::other, "follow.recenter_wait", "RecenteringWait"},
    {UnityComponent::other, "camera.fov", "fieldOfView"},
    {UnityComponent::other, "follow.damping", "XDamping"},
    {UnityComponent::other, "follow.damping", "YDamping"},
    {UnityComponent::other, "follow.damping", "ZDamping"},
    {UnityComponent::other, "follow.damping", "PositionDamping"},
}};
// clang-format on

/// Null if Unity has no field for it.
[[nodiscard]] inline const UnityField* find_unity_field(const ParamInfo& info) {
    for (const UnityField& field : unity_fields) {
        if (field.key == info.key) return &field;
    }
    return nullptr;
}

/// A value that is negative in Unity, such as gravity, is accepted with either sign.
[[nodiscard]] inline double remove_unity_sign(const ParamInfo& info, double value) {
    const UnityField* field = find_unity_field(info);
    return field != nullptr && field->sign < 0 ? std::abs(value) : value;
}

}  // namespace flingwalk
