#include "sim/input_state.h"

#include "motion/input_axis.h"

namespace flingwalk {
namespace {

double get_axis_value(bool negative, bool positive) {
    return static_cast<double>(positive) - static_cast<double>(negative);
}

}  // namespace

void apply_input(InputState& input_state, const Input& input) {
    std::visit(
        Overloaded{
            [&](KeyPress key) {
                input_state.held.set(static_cast<std::size_t>(key.action));
                input_state.pressed.set(static_cast<std::size_t>(key.action));
                if (key.action == Action::hurt) input_state.is_hurt = !input_state.is_hurt;
            },
            [&](KeyRelease key) { input_state.held.reset(static_cast<std::size_t>(key.action)); },
            [&](MoveStick stick) { input_state.stick = stick.value; },
            [&](LookStick stick) { input_state.look = stick.value; },
            [&](Cancel) {
                input_state = {.is_hurt = input_state.is_hurt, .axes = input_state.axes};
            },
            [&](Reset) { input_state.is_hurt = false; },
            [](const auto&) {},
        },
        input);
}

Vec2 step_movement_input(InputState& input_state, const MoveParams& params, double dt) {
    // A tap that is over within one tick still counts for that tick.
    const auto is_down = [&](Action key) {
        return input_state.is_held(key) || input_state.was_pressed(key);
    };
    const Vec2 keys{get_axis_value(is_down(Action::left), is_down(Action::right)),
                    get_axis_value(is_down(Action::back), is_down(Action::forward))};
    for (const int axis : {0, 1}) {
        input_state.axes[axis] = !params.uses_root_motion_model()
                                     ? keys[axis]
                                     : ramp_axis(input_state.axes[axis], keys[axis],
                                                 params.axis_sensitivity, params.axis_gravity, dt);
    }
    const bool is_running = input_state.is_held(Action::run);
    if (params.model == MoveModel::starter) {
        // Any input walks, and only the run key sprints.
        constexpr double walk_magnitude = 0.5;
        const Vec2 input = input_state.axes + input_state.stick;
        return input == Vec2{0} ? input : glm::normalize(input) * (is_running ? 1 : walk_magnitude);
    }
    const double strength = is_running ? 1 : params.key_strength;
    if (params.model == MoveModel::classic)
        return glm::clamp(input_state.axes * strength + input_state.stick, -1.0, 1.0);
    return clamp_length(clamp_length(input_state.axes, 1) * strength + input_state.stick, 1);
}

Vec2 get_look_input(const InputState& input_state) {
    const double keys = get_axis_value(input_state.is_held(Action::orbit_left),
                                       input_state.is_held(Action::orbit_right));
    return glm::clamp(input_state.look + Vec2{keys, 0}, -1.0, 1.0);
}

}  // namespace flingwalk
