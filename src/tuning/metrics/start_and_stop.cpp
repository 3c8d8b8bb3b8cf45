#include "tuning/metrics/start_and_stop.h"

#include <algorithm>

#include "io/format/builtin.h"
#include "io/param_text.h"
#include "motion/acceleration.h"
#include "sim/character/mover.h"

namespace flingwalk {

namespace {

double get_direct_speed(const MoveParams& params, bool is_running) {
    return map_input_to_speed(is_running ? 1 : params.key_strength, params.walk_speed,
                              params.run_speed);
}

}  // namespace

StartStopMetrics measure_start_and_stop(const Params& params, bool is_running) {
    const bool is_direct = params.move.model == MoveModel::direct;
    const double speed = get_direct_speed(params.move, is_running);
    double rise_s = 1 / params.move.axis_sensitivity + params.animator.cross_fade;
    double fall_s = 1 / params.move.axis_gravity + params.animator.cross_fade;
    if (is_direct) {
        rise_s = speed / params.move.acceleration;
        fall_s = speed / params.move.deceleration;
    } else if (params.move.model == MoveModel::starter) {
        constexpr double time_constants_to_snap = 5.3;  // From the fastest run.
        rise_s = fall_s = time_constants_to_snap / params.move.speed_change_rate;
    }

    static const Scene empty_scene({}, get_builtin_clips());
    const double dt = 1 / params.loop.tick_rate;
    Mover mover = create_mover(Vec3{0}, 0, params, empty_scene);
    InputState input_state;
    StartStopMetrics result{.speeds = {{0, 0}}};
    const auto run_for = [&](double duration_s) {
        for (int tick = 0; tick < duration_s / dt; ++tick) {
            const double before = mover.controller.position.z;
            step_mover(mover, input_state, 0, params, empty_scene, dt);
            input_state.pressed.reset();
            result.speeds.emplace_back(result.speeds.back().x + dt,
                                       (mover.controller.position.z - before) / dt);
        }
    };

    // Each phase covers its ramp and its fade, in whole seconds so that it lines up with the
    // baseline's.
    constexpr double margin_s = 0.4;
    if (is_running) apply_input(input_state, KeyPress{Action::run});
    apply_input(input_state, KeyPress{Action::forward});
    run_for(std::ceil(rise_s + margin_s));
    const Vec2 release = result.speeds.back();
    const double release_z = mover.controller.position.z;
    result.start_s = std::ranges::find_if(result.speeds, [&](Vec2 sample) {
                         return sample.y >= 0.99 * release.y;
                     })->x;

    apply_input(input_state, KeyRelease{Action::forward});
    run_for(fall_s + margin_s);
    const auto last_moving = std::find_if(result.speeds.rbegin(), result.speeds.rend() - 1,
                                          [](Vec2 sample) { return sample.y > 0; });
    result.stop_s = std::max(last_moving->x - release.x, 0.0);
    result.stop_distance = mover.controller.position.z - release_z;
    if (is_direct) {  // Its times are known exactly.
        result.start_s = rise_s;
        result.stop_s = fall_s;
    }
    return result;
}

std::vector<Assignment> solve_for_metric(double StartStopMetrics::*metric, double target,
                                         const Params& params, bool is_running) {
    const double speed = get_direct_speed(params.move, is_running);
    const double numerator = metric == &StartStopMetrics::stop_distance ? speed * speed / 2 : speed;
    if (params.move.model == MoveModel::starter) {
        // Each metric is nearly inversely proportional to the rate.
        const double current = measure_start_and_stop(params, is_running).*metric;
        return {{&get_param("move.speed_change_rate"),
                 params.move.speed_change_rate * current / std::max(target, 1e-9)}};
    }
    const ParamInfo& rate =
        get_param(metric == &StartStopMetrics::start_s ? "move.acceleration" : "move.deceleration");
    return {{&get_param("move.model"), static_cast<double>(MoveModel::direct)},
            {&rate, numerator / std::max(target, 1e-9)}};
}

}  // namespace flingwalk
