#include "tuning/simulation/trace.h"

#include <iterator>

#include <fmt/format.h>

#include "sim/camera/camera_rig.h"

namespace flingwalk {
namespace {

/// Calls `add_column(name, value)` for each, so that the header and the rows cannot disagree.
template <class AddColumn>
void for_each_column(const Snapshot& snapshot, const std::optional<Snapshot>& baseline,
                     AddColumn add_column) {
    const CameraRig& rig = snapshot.rig;
    const Vec2 velocity = get_pan_velocity(rig, snapshot.params);
    const auto& [left, right] = snapshot.visual.feet;
    add_column("t", to_seconds(rig.time));
    add_column("focus_x", rig.map.focus.x);
    add_column("focus_z", rig.map.focus.y);
    add_column("cam_x", snapshot.view.position.x);
    add_column("cam_y", snapshot.view.position.y);
    add_column("cam_z", snapshot.view.position.z);
    add_column("cam_yaw", snapshot.view.yaw_deg);
    add_column("cam_pitch", snapshot.view.pitch_deg);
    add_column("pan_state", get_enum_name(get_pan_state(rig, snapshot.params)));
    add_column("pan_vx", velocity.x);
    add_column("pan_vz", velocity.y);
    add_column("obj_x", rig.pan.object_position.x);
    add_column("obj_z", rig.pan.object_position.y);
    add_column("char_x", snapshot.visual.position.x);
    add_column("char_y", snapshot.visual.position.y);
    add_column("char_z", snapshot.visual.position.z);
    add_column("facing", snapshot.visual.facing_deg);
    add_column("target_facing", snapshot.mover.target_deg);
    add_column("grounded", snapshot.mover.controller.grounded);
    add_column("anim_state", get_enum_name(snapshot.mover.animator.state));
    add_column("anim_speed", snapshot.mover.animator.inputs.speed);
    add_column("left_foot_x", left.position.x);
    add_column("left_foot_y", left.position.y);
    add_column("left_foot_z", left.position.z);
    add_column("left_planted", left.is_planted);
    add_column("right_foot_x", right.position.x);
    add_column("right_foot_y", right.position.y);
    add_column("right_foot_z", right.position.z);
    add_column("right_planted", right.is_planted);
    if (!baseline) return;
    add_column("a_focus_x", baseline->rig.map.focus.x);
    add_column("a_focus_z", baseline->rig.map.focus.y);
    add_column("a_char_x", baseline->visual.position.x);
    add_column("a_char_z", baseline->visual.position.z);
    add_column("a_facing", baseline->visual.facing_deg);
}

}  // namespace

std::string format_trace_header(bool with_baseline) {
    std::string line;
    for_each_column({}, with_baseline ? std::optional(Snapshot{}) : std::nullopt,
                    [&](std::string_view name, auto /*value*/) { line.append(name) += ','; });
    line.back() = '\n';
    return line;
}

std::string format_trace_row(const Simulation& simulation, bool with_baseline,
                             bool is_interpolated) {
    const Snapshot snapshot = simulation.make_snapshot(is_interpolated);
    std::optional<Snapshot> baseline;
    if (with_baseline)
        baseline = simulation.make_baseline_snapshot(is_interpolated).value_or(snapshot);

    std::string line;
    const auto out = std::back_inserter(line);
    const Overloaded write{
        [&](std::string_view word) { fmt::format_to(out, "{},", word); },
        [&](bool flag) { fmt::format_to(out, "{:d},", flag); },
        [&](double number) { fmt::format_to(out, "{},", number + 0.0); },  // Never "-0".
    };
    for_each_column(snapshot, baseline,
                    [&](std::string_view /*name*/, auto value) { write(value); });
    line.back() = '\n';
    return line;
}

}  // namespace flingwalk
