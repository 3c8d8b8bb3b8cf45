// The map camera's invariants, under noisy gestures.
#include <gtest/gtest.h>

#include "gesture_generator.h"
#include "motion/turn.h"

namespace flingwalk {
namespace {

constexpr unsigned seed_count = scale_seed_count(100);

TEST(NoisyGesture, EvenGlideIsCappedByCenterSpeed) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario even = gestures.make_random_scenario();
        gestures.add_fling(even, 0.1, gestures.rng(0, 360));
        Scenario uneven = even;
        uneven.params.pan.even_glide = false;
        const Snapshot end = even.run_to(0.4);
        const Fling fling = end.rig.pan.last_fling;

        // At the center, a vertical point spans more ground than a horizontal one, by the tilt.
        const double meters_per_point = 2 *
                                        get_frustum_half_height(end.view, end.view.focus_distance) /
                                        end.view.viewport_size.y;
        const double max_speed =
            fling.screen_speed * meters_per_point / std::sin(glm::radians(end.view.pitch_deg));
        EXPECT_GT(glm::length(fling.velocity), 0) << seed;
        EXPECT_LE(glm::length(fling.velocity), 1.0001 * max_speed) << seed;
        EXPECT_LE(glm::length(fling.velocity),
                  glm::length(uneven.run_to(0.4).rig.pan.last_fling.velocity))
            << seed;
    }
}

TEST(NoisyGesture, EvenGlideLeavesOtherPansUnchanged) {
    const std::array<std::function<void(Scenario&)>, 4> kinds{
        [](Scenario& scenario) { scenario.start.view.pitch_deg = 90; },
        [](Scenario& scenario) { scenario.params.camera.projection = Projection::orthographic; },
        [](Scenario& scenario) { scenario.params.pan.mode = PanMode::obj; },
        [](Scenario& scenario) { scenario.params.pan.model = PanModel::classic; }};
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario scenario = gestures.make_random_scenario();
        gestures.add_fling(scenario, 0.1, gestures.rng(90, 270));
        kinds.at(seed % kinds.size())(scenario);
        const CameraRig even = scenario.run_to(1).rig;
        scenario.params.pan.even_glide = false;
        EXPECT_TRUE(even == scenario.run_to(1).rig) << seed;
    }
}

/// The maximum change of `measure` between consecutive frames.
template <class Measure>
double get_max_step(const Snapshots& frames, Measure measure) {
    double max_step = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        max_step = std::max(max_step, glm::distance(measure(frames[i - 1]), measure(frames[i])));
    return max_step;
}

Vec2 get_focus(const Snapshot& snapshot) {
    return snapshot.rig.map.focus;
}

TEST(NoisyGesture, LeavingSlopCausesNoJump) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario scenario = Scenario::make_top_down();
        const Vec2 displacement = get_heading(gestures.rng(0, 360)) * 40.0;
        gestures.add_stroke(scenario, 0, 0.1, 1.2, gestures.make_arc({2000, 2000}, displacement));
        EXPECT_LT(100 * get_max_step(scenario.run(1.5), get_focus), 1.5) << seed;
        EXPECT_NEAR(
            100 * glm::distance(get_focus(scenario.run_to(1.5)), displacement * Vec2{-0.01, 0.01}),
            0, 1e-6);
    }
}

TEST(NoisyGesture, ParallelFingersNeverRotateMap) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario scenario = gestures.make_random_scenario();
        const Vec2 displacement =
            get_heading(gestures.rng(0, 360)) * scenario.start.viewport_size * 0.6;
        const Vec2 half_span = get_heading(gestures.rng(0, 360)) * gestures.rng(35, 60);
        gestures.add_two_finger_gesture(
            scenario, 0.1, gestures.rng(0.2, 0.8),
            gestures.make_arc((scenario.start.viewport_size - displacement) / 2.0, displacement),
            [&](double /*fraction*/) { return half_span; });
        EXPECT_EQ(scenario.run_to(1.2).rig.orbit.yaw_deg, scenario.start.view.yaw_deg) << seed;
    }
}

TEST(NoisyGesture, TwistRotatesByExcessOverThreshold) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario scenario = gestures.make_random_scenario();
        scenario.start.view.pitch_deg = 90;
        const double from_deg = gestures.rng(0, 360);
        const double by_deg = seed % 2 == 0 ? 60 : -60;
        gestures.add_two_finger_gesture(
            scenario, 0.1, 0.8, gestures.make_arc(scenario.start.viewport_size / 2.0, {30, 20}),
            [&](double fraction) { return get_heading(from_deg + by_deg * fraction) * 80.0; });
        const double turned_deg =
            get_delta_angle(scenario.start.view.yaw_deg, scenario.run_to(1.2).rig.orbit.yaw_deg);
        EXPECT_NEAR(turned_deg / by_deg * 60, 49, 2) << seed;  // The second finger is late.
    }
}

TEST(NoisyGesture, PinchAtZoomLimitRespondsPromptly) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario start = gestures.make_random_scenario();
        const bool is_follow_camera = seed % 2 == 0;
        start.params.camera = {.mode = is_follow_camera ? CameraMode::follow : CameraMode::map,
                               .max_distance = 20};
        start.start.view = {.pitch_deg = 90, .distance = 20, .follow_zoom = max_follow_zoom};
        const auto get_zoom_fraction = [&](const Scenario& scenario) {
            const CameraRig rig = scenario.run_to(1.2).rig;
            return is_follow_camera ? rig.orbit.zoom / max_follow_zoom : rig.map.distance / 20;
        };
        const Vec2 along = get_heading(gestures.rng(0, 360));

        Scenario parallel = start;
        gestures.add_two_finger_gesture(parallel, 0.1, 0.8,
                                        gestures.make_arc({200, 200}, along * 300.0),
                                        [&](double /*fraction*/) { return along * 60.0; });
        EXPECT_GT(get_zoom_fraction(parallel), 0.88) << seed;

        // The fingers close to a fifth, and then open to twice that.
        Scenario pinch = start;
        gestures.add_two_finger_gesture(
            pinch, 0.1, 0.8, gestures.make_arc({200, 200}, {10, 5}),
            [&](double fraction) { return along * std::max(150 - 240 * fraction, 60 * fraction); });
        EXPECT_NEAR(get_zoom_fraction(pinch), 0.6, 0.04) << seed;
    }
}

TEST(NoisyGesture, RemainingTwoOfThreeFingersPinch) {
    for (const int released_finger : {0, 1, 2}) {
        GestureGenerator gestures(released_finger);
        Scenario scenario = Scenario::make_top_down();
        double side = 1;
        for (const int finger : {0, 1, 2}) {
            const Path spread_path = [side](double fraction) {
                return Vec2{2000 + side * std::max(100.0, 200 * fraction), 2000};
            };
            if (finger == released_finger) {
                gestures.add_stroke(
                    scenario, finger, 0.1, 0.1,
                    [](double /*fraction*/) {
                        return Vec2{2000, 1700};
                    },
                    0.1, 0.01 * finger);
            } else {
                gestures.add_stroke(scenario, finger, 0.1, 0.8, spread_path, 0.1, 0.01 * finger);
                side = -side;
            }
        }
        EXPECT_NEAR(scenario.run_to(1.2).rig.map.distance, 10, 1e-6) << released_finger;
    }
}

TEST(NoisyGesture, ScreenRotationDuringDragMovesNothing) {
    for (const int fingers : {1, 2}) {
        Scenario scenario;
        scenario.start.viewport_size = {390, 730};
        const auto add_touches = [&](double time_s, TouchPhase phase, Vec2 position, Vec2 apart) {
            for (int finger = 0; finger < fingers; ++finger)
                scenario.add_event(time_s + 0.002 * finger,
                                   Touch{finger, phase, position + apart * (1.0 * finger)});
        };
        add_touches(0.1, TouchPhase::down, {100, 600}, {80, 0});
        scenario.add_event(0.2, Resize{{844, 330}});
        add_touches(0.3, TouchPhase::move, {600, 200}, {0, 80});
        add_touches(0.5, TouchPhase::move, {650, 200}, {0, 80});
        EXPECT_EQ(scenario.run_to(0.4).rig.map, scenario.run_to(0.15).rig.map);
        EXPECT_LT(get_focus(scenario.run_to(0.6)).x, -1);
    }
}

TEST(NoisyGesture, ZoomPreservesOvershootOnScreen) {
    for (const PanMode mode : enum_values<PanMode>) {
        Scenario scenario = Scenario::make_top_down();
        scenario.params.pan = {.mode = mode, .bounds = 3};
        scenario.drag(0.1, {1000, 2000}, {5000, 0}).add_event(0.5, Wheel{10});
        const auto get_overshoot_points = [&](double time_s) {
            const Snapshot snapshot = scenario.run_to(time_s);
            return (std::abs(get_pan_position(snapshot.rig, snapshot.params).x) - 3) * 2000 /
                   snapshot.rig.map.distance;
        };
        EXPECT_GT(get_overshoot_points(0.4), 100);
        EXPECT_NEAR(get_overshoot_points(2), get_overshoot_points(0.4), 1e-6);
    }
}

TEST(NoisyGesture, ConfinedOrbitReturnsToSameFocus) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario scenario = gestures.make_random_scenario();
        scenario.params.pan = {.bounds_hold = BoundsConfinement::view};
        scenario.start.view = {.focus = {gestures.rng(-90, 90), gestures.rng(-90, 90)},
                               .pitch_deg = 60};
        const Path path =
            gestures.make_arc({0, 0}, {gestures.rng(-400, 400), -gestures.rng(100, 180)}, 0.05);
        scenario.add_event(0.1, PointerDown{path(0), Button::right});
        for (int report = 1; report <= 400; ++report)
            scenario.add_event(0.1 + 0.008 * report,
                               PointerMove{path(1 - std::abs(report - 200) / 200.0)});
        const Snapshots frames = scenario.run(3.5, 60);
        EXPECT_LT(glm::distance(get_focus(frames.front()), get_focus(frames.back())), 1e-6) << seed;
        EXPECT_LT(get_max_step(frames, get_focus), 10) << seed;
    }
}

TEST(NoisyGesture, ConfinedDragWorksAtLowPitch) {
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        GestureGenerator gestures(seed);
        Scenario confined = gestures.make_random_scenario();
        confined.start.view = {.yaw_deg = gestures.rng(0, 360), .pitch_deg = gestures.rng(5, 30)};
        gestures.add_stroke(confined, 0, 0.1, 0.3,
                            gestures.make_arc(confined.start.viewport_size * Vec2{0.5, 0.8},
                                              get_heading(gestures.rng(0, 360)) * 40.0));
        const Vec2 free_end = get_focus(confined.run_to(0.6));
        confined.params.pan = {.bounds_hold = BoundsConfinement::view};
        EXPECT_LT(glm::distance(get_focus(confined.run_to(0.6)), free_end), 1e-9) << seed;
    }
}

}  // namespace
}  // namespace flingwalk
