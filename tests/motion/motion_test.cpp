#include <gtest/gtest.h>

#include "motion/glide.h"
#include "motion/input_axis.h"
#include "motion/plane_solver.h"
#include "motion/release_velocity.h"
#include "motion/turn.h"
#include "motion/two_bone_ik.h"
#include "motion/view.h"
#include "scenario.h"

namespace flingwalk {
namespace {

template <class Path>
ReleaseEstimate estimate_release(Path position_at, double last_move_s, double pause_s = 0,
                                 FlingLimits limits = {}) {
    PointerHistory history;
    for (Micros time = 0; time <= to_micros(last_move_s); time += 8000)
        history.add({time, {position_at(to_seconds(time)), 0}});
    return estimate_release_velocity(history, to_micros(last_move_s + pause_s), limits);
}

TEST(Glide, DistanceIsIndependentOfTimestep) {
    Rng rng(1);
    for (int trial = 0; trial < 200; ++trial) {
        const GlideDecay decay{rng(0.001, 0.9), rng(0.01, 1)};
        const double speed = rng(1.1, 50);
        Vec2 velocity{speed, 0};
        double distance = 0;
        while (velocity.x > 0) distance += step_glide(velocity, decay, rng(0.001, 0.5)).x;
        EXPECT_NEAR(distance, (speed - decay.stop_speed) / -std::log(decay.rate), 1e-9);
    }
}

TEST(Glide, ClassicDistanceDependsOnFrameRate) {
    for (const auto& [hz, expected_distance] : {std::pair{30, 7.938}, {60, 8.093}, {240, 8.211}}) {
        Vec2 velocity{20, 0};
        double distance = 0;
        while (velocity.x > 0) distance += step_classic_glide(velocity, {0.1, 1}, 1.0 / hz).x;
        EXPECT_NEAR(distance, expected_distance, 0.0005);
    }
}

TEST(Turn, DeltaAngleIsShortest) {
    EXPECT_DOUBLE_EQ(get_delta_angle(350, 10), 20);
    EXPECT_DOUBLE_EQ(get_delta_angle(10, 350), -20);
}

TEST(Turn, HalfTurnIsClockwise) {
    EXPECT_DOUBLE_EQ(get_delta_angle(180, 0), 180);
}

TEST(Turn, Reaches59And95PercentOnTime) {
    double yaw = 0;
    double velocity = 0;
    for (int ms = 1; ms <= 285; ++ms) {
        yaw = smooth_damp_angle(yaw, 100, velocity, 0.12, 0.001);
        if (ms == 120) {
            EXPECT_NEAR(yaw, 59.4, 0.2);
        }
    }
    EXPECT_NEAR(yaw, 95, 0.1);
}

TEST(Turn, NeverOvershootsTarget) {
    Rng rng(2);
    for (int trial = 0; trial < 1000; ++trial) {
        const double target = rng(1, 179);
        double velocity = rng(0, 5000);
        EXPECT_LE(smooth_damp_angle(0, target, velocity, rng(0, 0.3), rng(0.001, 0.1)), target);
    }
}

TEST(InputAxis, RisesAtSensitivity) {
    EXPECT_DOUBLE_EQ(ramp_axis(0, 1, 3, 5, 0.1), 0.3);
}

TEST(InputAxis, FallsAtGravity) {
    EXPECT_DOUBLE_EQ(ramp_axis(1, 0, 3, 5, 0.1), 0.5);
}

TEST(InputAxis, SnapsThroughZeroOnReversal) {
    EXPECT_DOUBLE_EQ(ramp_axis(1, -1, 3, 5, 0.1), -0.3);
}

TEST(InputAxis, DeadZoneDropsSmallInput) {
    EXPECT_EQ(apply_radial_dead_zone({0.1, 0.1}, 0.2), Vec2{0});
}

TEST(InputAxis, DeadZonePreservesDirection) {
    const Vec2 stick = apply_radial_dead_zone({0.1, 0.9}, 0.2);
    EXPECT_NEAR(stick.y / stick.x, 9, 1e-9);
}

TEST(ReleaseVelocity, IsExactForConstantAcceleration) {
    EXPECT_NEAR(estimate_release([](double t) { return 2000 * t * t; }, 0.2).velocity.x, 800, 1e-6);
}

/// The median and p95 relative error on curved strokes, quantized as a mouse reports them: in whole
/// points and milliseconds. `speed_at` receives the elapsed fraction of the stroke.
Vec2 measure_stroke_errors(double (*speed_at)(double)) {
    Rng rng(5);
    std::vector<double> errors;
    for (int trial = 0; trial < 900; ++trial) {
        const double report_s = std::array{1.0 / 60, 0.008, 0.001}.at(trial % 3);
        const double peak = 300 * std::pow(16, rng(0, 1));
        const double stroke_s = rng(0.25, 0.6);
        const double release_s = stroke_s * rng(0.35, 0.7);
        const double curve_deg = rng(-200, 200);
        const auto velocity_at = [&](double t) {
            return get_heading(curve_deg * t) * peak * speed_at(t / stroke_s);
        };

        PointerHistory history;
        Vec2 position{0};
        double time_s = 0;
        while (time_s < release_s) {
            for (const double fraction : {0.125, 0.375, 0.625, 0.875})
                position += velocity_at(time_s + fraction * report_s) * report_s / 4.0;
            time_s += report_s;
            history.add({to_micros(time_s) / 1000 * 1000, glm::round(position)});
        }
        const Vec2 measured =
            estimate_release_velocity(history, to_micros(time_s), {0, infinity}).velocity;
        errors.push_back(glm::distance(measured, velocity_at(time_s)) /
                         glm::length(velocity_at(time_s)));
    }
    std::ranges::sort(errors);
    std::printf("median %.1f%%, p95 %.1f%%\n", 100 * errors[450], 100 * errors[855]);
    return {errors[450], errors[855]};
}

TEST(ReleaseVelocity, ApproximatesTrueVelocityOfCurvedStrokes) {
    for (const Vec2 errors :
         {measure_stroke_errors([](double) { return 1.0; }),
          measure_stroke_errors([](double fraction) { return 2 * fraction; }),
          measure_stroke_errors([](double fraction) { return 1.5 - fraction; })}) {
        EXPECT_LT(errors.x, 0.025);
        EXPECT_LT(errors.y, 0.054);
    }
    // A parabola lags a pointer that changes from accelerating to decelerating within the fit.
    EXPECT_LT(measure_stroke_errors([](double fraction) {
                  return std::pow(std::sin(glm::radians(180 * fraction)), 2);
              }).x,
              0.1);
}

TEST(ReleaseVelocity, ReportsRejectionReason) {
    const auto steady = [](double t) { return 1000 * t; };
    EXPECT_EQ(estimate_release(steady, 0.2, 0.04).rejection, FlingRejection::none);
    EXPECT_EQ(estimate_release(steady, 0.2, 0.041).rejection, FlingRejection::paused);
    EXPECT_EQ(estimate_release(steady, 0).rejection, FlingRejection::no_movement);
    EXPECT_EQ(estimate_release([](double t) { return 20 * t; }, 0.2).rejection,
              FlingRejection::too_slow);
    EXPECT_EQ(estimate_release([](double t) { return 1000 * std::min(t, 0.15); }, 0.2).rejection,
              FlingRejection::reversed);
}

TEST(ReleaseVelocity, IsClampedToMaxSpeed) {
    EXPECT_NEAR(estimate_release([](double t) { return 20'000 * t; }, 0.2).velocity.x, 8000, 1e-6);
}

TEST(ReleaseVelocity, IgnoresSamplesBeforePause) {
    PointerHistory history;
    for (const auto& [ms, x] : {std::pair{0, 900}, {8, 500}, {60, 0}, {68, 8}, {76, 16}})
        history.add({Micros{ms} * 1000, {x, 0}});
    EXPECT_NEAR(estimate_release_velocity(history, 76'000, {}).velocity.x, 1000, 1e-6);
}

TEST(View, ProjectionInvertsUnprojection) {
    Rng rng(3);
    for (int trial = 0; trial < 200; ++trial) {
        View view{.yaw_deg = rng(0, 360),
                  .pitch_deg = rng(35, 90),
                  .focus_distance = rng(2, 200),
                  .perspective = trial % 2 == 0 ? 1.0 : 0.0,
                  .viewport_size = {1280, 720}};
        view.position = -get_view_axes(view.yaw_deg, view.pitch_deg).forward * view.focus_distance;
        const Vec2 pointer{rng(0, 1280), rng(0, 720)};
        EXPECT_LT(glm::distance(project_to_screen(
                                    view, from_xz(unproject_to_ground_offset(view, pointer), 0)),
                                pointer),
                  1e-6);
    }
}

TEST(PlaneSolver, FindsShortestCorrectionInCorner) {
    const std::array corner{HalfSpace{{1, 0, 0}, 1}, HalfSpace{{0, 0, 2}, 4},
                            HalfSpace{{0, 1, 0}, -5}};
    EXPECT_EQ(solve_planes(corner), Vec3(1, 0, 2));
}

TEST(PlaneSolver, IgnoresRedundantConstraint) {
    const std::array limits{HalfSpace{{1, 0, 0}, 0.5}, HalfSpace{{1, 0, 1}, 2}};
    EXPECT_LT(glm::distance(solve_planes(limits).value_or(Vec3{0}), Vec3{1, 0, 1}), 1e-12);
}

TEST(PlaneSolver, FailsForDisjointHalfSpaces) {
    EXPECT_FALSE(solve_planes(std::array{HalfSpace{{1, 0, 0}, 1}, HalfSpace{{-1, 0, 0}, 1}}));
}

TEST(TwoBoneIk, PreservesLengthsAndBendsTowardsHint) {
    EXPECT_LT(glm::distance(solve_two_bone_ik({0, 6, 0}, {0, 0, 0}, 5, {0, 1, 1}), Vec3{0, 3, 4}),
              1e-12);
    EXPECT_EQ(solve_two_bone_ik({0, 20, 0}, {0, 0, 0}, 5, {0, 1, 1}), Vec3(0, 10, 0));
}

}  // namespace
}  // namespace flingwalk
