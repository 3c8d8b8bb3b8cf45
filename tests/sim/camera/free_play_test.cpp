// Seeded free play in the built-in town. Each test is one invariant of the cameras, in the streets,
// against walls and on roofs.
#include <gtest/gtest.h>

#include "gesture_generator.h"
#include "io/format/file_writer.h"
#include "tuning/metrics/equivalents.h"

namespace flingwalk {
namespace {

constexpr unsigned player_count = scale_seed_count(45);
constexpr double frame_rate = 60;
constexpr double recentered_s = 2;  // By then the map camera has recentered.
constexpr std::array walking_keys{Action::forward, Action::back, Action::left, Action::right};

/// A player who has just pressed F. One in three stands on a roof, and one with a wall behind.
struct Player : GestureGenerator {
    explicit Player(unsigned seed) : GestureGenerator(seed) {
        static const std::vector<Box> town = load_builtin_course();
        static const CollisionWorld collision(town);
        const Box* house = nullptr;
        while (house == nullptr || !house->is_solid || house->size.y < 3 || house->size.x < 3)
            house = &rng.choose(town);
        const double yaw_deg = rng(0, 360);
        Vec2 position{rng(-70, 70), rng(-70, 70)};
        if (seed % 3 == 1) position = to_xz(house->center);
        if (seed % 3 == 2) {
            const Vec3 inside = from_xz(to_xz(house->center), 1);
            const Vec3 outside = inside + from_xz(get_heading(yaw_deg) * 9.0, 0);
            position = to_xz(
                glm::mix(outside, inside, collision.cast_sphere(outside, inside, 0.35).fraction));
        }
        const double height =
            40 *
            (1 -
             collision.cast_sphere(from_xz(position, 40.3), from_xz(position, 0.3), 0.3).fraction);
        scenario.boxes = town;
        scenario.params.pan.bounds = 0;
        scenario.start = {.view = {.focus = position,
                                   .yaw_deg = yaw_deg,
                                   .pitch_deg = rng(30, 80),
                                   .distance = rng(6, 20)},
                          .character = from_xz(position, height)};
        scenario.press_key(Action::focus, 0, 0.05);
    }

    /// Holds one or two keys at a time, and now and then one of `extras`.
    void add_random_walk(double from_s, double to_s, const std::vector<Action>& extras = {}) {
        while (from_s < to_s) {
            const double until_s = std::min(from_s + rng(0.3, 2), to_s);
            scenario.press_key(rng.choose(walking_keys), from_s, until_s);
            scenario.press_key(rng.roll(0.5) ? Action::run : rng.choose(walking_keys), from_s,
                               until_s);
            if (!extras.empty())
                scenario.press_key(rng.choose(extras), until_s, until_s + rng(0.1, 0.5));
            from_s = until_s + rng(0.01, 0.8);
        }
    }

    /// A fling that is released just before `release_s`, with a random glide curve.
    void fling() {
        scenario.params.pan.deceleration_rate = rng(0.02, 0.3);
        if (rng.roll(0.25)) scenario.params.pan.curve = PanCurve::android;
        add_fling(scenario, release_s - 0.2, rng(0, 360));
    }

    [[nodiscard]] Snapshots get_frames(double from_s, double to_s) const {
        Snapshots all = scenario.run(to_s, frame_rate);
        std::erase_if(all, [&](const Snapshot& snapshot) { return get_time(snapshot) < from_s; });
        return all;
    }

    static constexpr double release_s = 3;
    Scenario scenario;
};

class FreePlay : public testing::Test {
protected:
    static void for_each_player(const std::function<void(Player&)>& check) {
        for (unsigned seed = 0; seed < player_count && !HasFailure(); ++seed) {
            SCOPED_TRACE(seed);
            Player player(seed);
            check(player);
        }
    }
};

bool is_chest_on_screen(const Snapshot& snapshot) {
    return is_on_screen(snapshot.view, snapshot.visual.position + Vec3{0, 1, 0});
}

/// The longest continuous time for which the character is off screen.
double get_max_off_screen_s(const Snapshots& frames) {
    int off_screen_count = 0;
    int max_count = 0;
    for (const Snapshot& snapshot : frames) {
        off_screen_count = is_chest_on_screen(snapshot) ? 0 : off_screen_count + 1;
        max_count = std::max(max_count, off_screen_count);
    }
    return max_count / frame_rate;
}

/// The camera's maximum distance from its first position.
double get_max_camera_drift(const Snapshots& frames) {
    double max_drift = 0;
    for (const Snapshot& snapshot : frames)
        max_drift =
            std::max(max_drift, glm::distance(snapshot.view.position, frames[0].view.position));
    return max_drift;
}

TEST_F(FreePlay, StandingJumpDoesNotMoveCamera) {
    for_each_player([](Player& player) {
        player.scenario.press_key(Action::jump, 3, 3.3).press_key(Action::jump, 4, 4.1);
        EXPECT_LT(get_max_camera_drift(player.get_frames(2.9, 5)), 0.002);
    });
}

TEST_F(FreePlay, JumpsDoNotAffectFollowing) {
    for_each_player([](Player& player) {
        player.scenario.boxes.clear();
        player.scenario.start.character.y = 0;
        player.scenario.params.move = {.model = MoveModel::direct, .air_control = 1};
        player.add_random_walk(0, 6);
        const Snapshots without_jumps = player.get_frames(0, 7);
        for (const double time_s : {1.0, 2.7, 4.4})
            player.scenario.press_key(Action::jump, time_s, time_s + 1);
        const Snapshots jumping = player.get_frames(0, 7);
        for (std::size_t i = 0; i < without_jumps.size(); ++i)
            ASSERT_LT(glm::distance(without_jumps[i].view.position, jumping[i].view.position), 0.01)
                << i;
    });
}

TEST_F(FreePlay, MovementDoesNotChangeZoom) {
    for_each_player([](Player& player) {
        const double distance = player.scenario.start.view.distance = player.rng(2, 8);
        player.add_random_walk(1, 6, {Action::jump});
        for (const Snapshot& snapshot : player.get_frames(0, 7))
            ASSERT_EQ(snapshot.view.focus_distance, distance);
    });
}

TEST_F(FreePlay, MapKeepsMovingCharacterOnScreen) {
    for_each_player([](Player& player) {
        player.scenario.params.move.run_speed = player.rng(5, 12);
        player.add_random_walk(recentered_s, 9,
                               {Action::jump, Action::attack, Action::hit, Action::orbit_left});
        for (int attack_index = 0; attack_index < 6; ++attack_index)
            player.scenario.press_key(Action::attack, 10 + attack_index, 10.1 + attack_index);
        EXPECT_EQ(get_max_off_screen_s(player.get_frames(recentered_s, 17)), 0);
        EXPECT_TRUE(player.scenario.is_idle_after(20));
    });
}

TEST_F(FreePlay, TapAndWheelDoNotStopFollowing) {
    for_each_player([](Player& player) {
        const Vec2 position{player.rng(500, 780), player.rng(300, 420)};
        player.scenario.start.view.distance = 6;
        player.scenario.add_event(2, PointerDown{position})
            .add_event(2.1, PointerUp{position})
            .add_event(2.2, Wheel{1});
        for (int attack_index = 3; attack_index < 12; ++attack_index)
            player.scenario.press_key(Action::attack, attack_index, attack_index + 0.1);
        EXPECT_EQ(get_max_off_screen_s(player.get_frames(recentered_s, 13)), 0);
    });
}

TEST_F(FreePlay, OrbitKeepsRecenteredCharacterCentered) {
    for_each_player([](Player& player) {
        player.scenario.press_key(Action::orbit_left, 2.5, 4);
        for (const Snapshot& snapshot : player.get_frames(2.5, 4))
            ASSERT_LT(glm::distance(project_to_screen(snapshot.view, snapshot.visual.position),
                                    snapshot.view.viewport_size / 2.0),
                      1);
    });
}

TEST_F(FreePlay, ZoomKeepsWalkingCharacterOnScreen) {
    for_each_player([](Player& player) {
        const Vec2 pointer{player.rng(0, 1280), player.rng(0, 720)};
        const Input zoom = player.rng.roll(0.5) ? Input{Wheel{1}} : Input{Pinch{pointer, 1.2}};
        player.scenario.start.view.distance = player.rng(12, 25);
        player.scenario.add_event(0, PointerMove{pointer})
            .press_key(player.rng.choose(walking_keys), recentered_s);
        for (int notch = 0; notch < 5; ++notch) player.scenario.add_event(5 + 0.06 * notch, zoom);
        EXPECT_EQ(get_max_off_screen_s(player.get_frames(recentered_s, 7)), 0);
    });
}

TEST_F(FreePlay, DragKeepsGroundUnderPointer) {
    for_each_player([](Player& player) {
        if (player.rng.roll(0.3))
            player.scenario.params.camera.projection = Projection::orthographic;
        const View view = player.scenario.run_to(2.9).view;
        const Vec3 forward = get_view_axes(view.yaw_deg, view.pitch_deg).forward;
        const Vec3 ground = view.position - forward * (view.position.y / forward.y) +
                            from_xz(get_heading(player.rng(0, 360)) * 1.5, 0);
        const Path path = player.make_arc(project_to_screen(view, ground),
                                          get_heading(player.rng(0, 360)) * 120.0);
        player.add_stroke(player.scenario, 0, 3, 0.6, path, 1);
        player.scenario.press_key(Action::forward, 3.1).press_key(Action::jump, 3.2);
        player.scenario.press_key(Action::orbit_left, 3.3, 3.5)
            .add_event(3.4, Wheel{player.rng(-2, 2)});
        EXPECT_LT(
            glm::distance(project_to_screen(player.scenario.run_to(4.5).view, ground), path(1)),
            0.01);
    });
}

TEST_F(FreePlay, WalkingDoesNotAffectGlide) {
    for_each_player([](Player& player) {
        player.fling();
        const Snapshots standing = player.get_frames(Player::release_s, 9);
        // The key goes down during the drag, so that both glides start from one position.
        if (player.rng.roll(0.5)) {
            player.scenario.press_key(player.rng.choose(walking_keys), Player::release_s - 0.1);
        } else {
            player.scenario.add_event(Player::release_s - 0.1, MoveStick{{0, 1}})
                .add_event(Player::release_s + 0.2,
                           MoveStick{get_heading(player.rng(-40, 40)) * 0.6});
        }
        const Snapshots walking = player.get_frames(Player::release_s, 9);
        const Vec2 landing = predict_landing_position(walking[0]).value_or(Vec2{infinity});
        std::size_t same = 0;
        while (same < walking.size() && walking[same].view.position == standing[same].view.position)
            ++same;
        ASSERT_GT(same, 0);
        EXPECT_LT(glm::distance(walking[same - 1].rig.map.focus, landing),
                  0.02 * walking[0].view.focus_distance);
    });
}

TEST_F(FreePlay, HeldKeyResumesFollowAfterGlide) {
    for_each_player([](Player& player) {
        player.fling();
        player.scenario.press_key(player.rng.choose(walking_keys), 1);
        EXPECT_EQ(get_max_off_screen_s(player.get_frames(9.5, 11)), 0);
    });
}

TEST_F(FreePlay, NewInputResumesFollowImmediately) {
    for_each_player([](Player& player) {
        player.fling();
        player.scenario.params.pan.deceleration_rate = 0.9;
        const double time_s = Player::release_s + 0.1;
        const double variant = player.rng(0, 4);
        if (variant < 2) player.scenario.press_key(Action::left, time_s, time_s + 0.05);
        if (variant < 1) player.scenario.press_key(Action::forward, 1);
        if (variant > 2)
            player.scenario.add_event(time_s, MoveStick{get_heading(player.rng(80, 280)) * 0.5});
        if (variant > 3) player.scenario.add_event(1, MoveStick{{0, 0.5}});
        EXPECT_EQ(get_max_off_screen_s(player.get_frames(time_s + 1.5, 6)), 0);
    });
}

TEST_F(FreePlay, KeyAtReleaseDoesNotStopGlide) {
    for_each_player([](Player& player) {
        player.fling();
        const double released_s = to_seconds(player.scenario.events.back().time);
        player.scenario.press_key(Action::left, released_s);
        EXPECT_NE(player.scenario.run_to(released_s + 0.05).rig.pan.velocity, Vec2{0});
    });
}

TEST_F(FreePlay, ResizeDoesNotMoveIdleMap) {
    for_each_player([](Player& player) {
        player.scenario.press_key(player.rng.choose(walking_keys), 0, 4);
        player.scenario.add_event(9, Resize{player.scenario.start.viewport_size * Vec2{0.7, 1}});
        EXPECT_EQ(player.scenario.run_to(11).rig.map.focus,
                  player.scenario.run_to(8.9).rig.map.focus);
    });
}

TEST_F(FreePlay, DraggedMapStaysUntilMovementInput) {
    for_each_player([](Player& player) {
        const Vec2 displacement = get_heading(player.rng(0, 360)) * player.rng(100, 300);
        player.add_stroke(player.scenario, 0, 2.5, 0.4, player.make_arc({640, 360}, displacement));
        player.scenario.press_key(Action::forward, 1, 2.7).press_key(Action::jump, 3.2, 3.5);
        for (int attack_index = 4; attack_index < 9; ++attack_index)
            player.scenario.press_key(attack_index % 2 == 0 ? Action::attack : Action::hit,
                                      attack_index, attack_index + 0.1);
        EXPECT_EQ(get_max_camera_drift(player.get_frames(3.1, 10)), 0);
    });
}

TEST_F(FreePlay, RecenterLimitsAccelerationWithoutOvershoot) {
    for_each_player([](Player& player) {
        player.fling();
        const double time_s = Player::release_s + player.rng(0.3, 2);
        player.scenario.press_key(Action::focus, time_s, time_s + 0.1);
        const Snapshots frames = player.get_frames(time_s - 0.05, time_s + 3);
        const double distance = frames[0].view.focus_distance;
        const Vec3 end = frames.back().view.position;
        const Vec3 outwards = glm::normalize(frames[0].view.position - end);
        const auto get_position = [&](std::size_t i) { return frames[i].view.position; };
        for (std::size_t i = 2; i < frames.size(); ++i) {
            const Vec3 acceleration =
                (get_position(i) - 2.0 * get_position(i - 1) + get_position(i - 2)) *
                (frame_rate * frame_rate);
            ASSERT_LT(glm::length(acceleration), 13 * distance) << i;
            ASSERT_GT(glm::dot(get_position(i) - end, outwards), -0.01 * distance) << i;
        }
        EXPECT_TRUE(is_chest_on_screen(frames.back()));
    });
}

TEST_F(FreePlay, RecordingStartsFromDisplayedView) {
    for_each_player([](Player& player) {
        const Snapshot snapshot = player.scenario.run_to(recentered_s);
        player.scenario.start = capture_initial_state(snapshot.rig, snapshot.mover);
        const Scenario saved{
            to_recording(parse_tuning_file(format_recording(player.scenario), "f"))};
        EXPECT_EQ(saved.run(0).front().view.position, snapshot.view.position);
    });
}

TEST_F(FreePlay, CameraSwitchIsSmoothAndOnTime) {
    for_each_player([](Player& player) {
        player.scenario.set_param(recentered_s, "camera.mode", 1).set_param(4, "camera.mode", 0);
        const Snapshots frames = player.get_frames(recentered_s, 5);
        EXPECT_EQ(get_max_off_screen_s(frames), 0);
        for (std::size_t i = 1; i < frames.size(); ++i)
            ASSERT_LT(glm::distance(frames[i].view.position, frames[i - 1].view.position),
                      0.05 * frames[0].view.focus_distance)
                << i;
        EXPECT_LT(get_max_camera_drift(player.get_frames(recentered_s + 0.61, 3.9)), 0.01);
    });
}

}  // namespace
}  // namespace flingwalk
