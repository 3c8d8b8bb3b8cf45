#include "tuning/metrics/preview_path.h"

#include <algorithm>

#include "io/format/builtin.h"
#include "motion/turn.h"
#include "sim/character/mover.h"
#include "tuning/metrics/equivalents.h"

namespace flingwalk {

namespace {

constexpr std::size_t max_steps = 500;

/// A mover in an empty scene, at full stick deflection.
class Runner {
public:
    explicit Runner(const Params& params) : params_(params) {
        apply_input(input_state_, KeyPress{Action::run});
    }

    /// Runs for one step of the path.
    void run(Vec2 direction) {
        const double dt = 1 / params_.loop.tick_rate;
        input_state_.stick = direction;
        for (accumulator_s_ += PreviewPath::step_s; accumulator_s_ > 1e-9; accumulator_s_ -= dt) {
            previous_ = to_xz(mover_.controller.position);
            step_mover(mover_, input_state_, 0, params_, get_empty_scene(), dt);
        }
        position_ = glm::mix(to_xz(mover_.controller.position), previous_, -accumulator_s_ / dt);
    }

    /// Interpolated between ticks, as the character is.
    [[nodiscard]] Vec2 get_position() const { return position_; }
    [[nodiscard]] double get_facing_deg() const { return mover_.facing_deg; }
    [[nodiscard]] bool is_turning() const {
        return std::abs(get_delta_angle(mover_.facing_deg, mover_.target_deg)) > 0.05 * 90;
    }

private:
    static const Scene& get_empty_scene() {
        static const Scene scene({}, get_builtin_clips());
        return scene;
    }

    Params params_;
    Mover mover_ = create_mover(Vec3{0}, 90, params_, get_empty_scene());
    InputState input_state_;
    Vec2 previous_{0};
    Vec2 position_{0};
    double accumulator_s_ = 0;
};

}  // namespace

PreviewPath simulate_glide_preview(const Params& params, const Fling& fling) {
    constexpr double preview_length_s = 2.2;  // At the release speed.
    const double speed = glm::length(fling.velocity);
    const double preview_length = preview_length_s * speed;
    const GlidePrediction forecast = predict_glide(fling, params);
    PreviewPath path{{{Vec2{0}}}, forecast.distance};
    GlideCurve curve{params.pan, fling.screen_speed};
    const double dt =
        params.pan.model == PanModel::classic ? 1 / params.loop.tick_rate : PreviewPath::step_s;

    Vec2 velocity{speed, 0};
    Vec2 excess_velocity{
        params.pan.model == PanModel::refined ? glm::length(fling.excess_velocity) : 0, 0};
    Vec2 position{0};
    double accumulator_s = 0;
    while (velocity.x > 0 && position.x < 1 && path.points.size() < max_steps) {
        accumulator_s += PreviewPath::step_s;
        while (accumulator_s > dt / 2) {
            position += (curve.step(velocity, dt) + decay_excess_velocity(excess_velocity, dt)) /
                        preview_length;
            accumulator_s -= dt;
        }
        path.points.push_back({position});
    }
    return path;
}

std::vector<Vec2> get_preview_route() {
    return {{0, -0.045},    {0.13, 0.085}, {0.3, -0.085}, {0.47, 0.085},
            {0.64, -0.085}, {0.81, 0.085}, {0.98, -0.085}};
}

PreviewPath simulate_turn_preview(const Params& params) {
    constexpr double preview_duration_s = 2.6;
    constexpr int warm_up_steps = 75;
    Params moving = params;
    if (moving.move.scripted_speed == 0)
        moving.move.root_motion = true;  // Or it would stand still.
    Runner runner(moving);

    const std::vector<Vec2> route = get_preview_route();
    const Vec2 first_direction = glm::normalize(route[1] - route[0]);
    for (int step = 0; step < warm_up_steps; ++step) runner.run(first_direction);
    const Vec2 warm_up_end = runner.get_position();
    for (int step = 0; step < warm_up_steps; ++step) runner.run(first_direction);
    const double speed =
        glm::distance(runner.get_position(), warm_up_end) / (warm_up_steps * PreviewPath::step_s);
    const double preview_length = std::max(speed, 0.1) * preview_duration_s;

    const Vec2 origin = runner.get_position() - route.front() * preview_length;
    PreviewPath path{{{route.front(), runner.get_facing_deg()}}};
    for (std::size_t corner = 1; corner < route.size() && path.points.size() < max_steps;) {
        const Vec2 direction = glm::normalize(route[corner] - route[corner - 1]);
        runner.run(direction);
        path.points.push_back({(runner.get_position() - origin) / preview_length,
                               runner.get_facing_deg(), runner.is_turning()});
        if (path.points.back().position.x >= route[corner].x) ++corner;
    }
    // Center the path, since wide turns shift it to one side.
    const auto [right, left] = std::ranges::minmax(
        path.points, {}, [](const PathPoint& point) { return point.position.y; });
    for (PathPoint& point : path.points)
        point.position.y -= (right.position.y + left.position.y) / 2;
    return path;
}

}  // namespace flingwalk
