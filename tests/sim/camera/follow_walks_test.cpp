// The follow camera's invariants, on seeded walks. It prints the metrics that the manual gives.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "gesture_generator.h"
#include "motion/turn.h"

namespace flingwalk {
namespace {

std::vector<Box> make_rooms(Rng& rng) {
    std::vector<Box> boxes;
    const double height = rng(2.6, 4);
    for (int along = -2; along <= 2; ++along) {
        for (int across = -2; across <= 2; ++across) {
            for (const double yaw_deg : {0, 90}) {
                const Vec2 door = rotate_by_yaw({6.0 * across, 6.0 * along + 3}, yaw_deg);
                boxes.push_back(
                    {from_xz(door, 1.1 + height / 2), {1.4, height - 2.2, 0.2}, {0, yaw_deg, 0}});
                boxes.push_back({from_xz(door + rotate_by_yaw({3, 0}, yaw_deg), height / 2),
                                 {4.6, height, 0.2},
                                 {0, yaw_deg, 0}});
            }
        }
    }
    if (rng(0, 1) < 0.5) boxes.push_back({{0, height + 0.1, 0}, {30, 0.2, 30}});
    return boxes;
}

std::vector<Box> make_tunnel(Rng& rng) {
    const double width = rng(1, 2);
    const double height = rng(2, 2.6);
    return {{{0, height + 0.5, 8}, {8, 1, 10}},
            {{width + 1, height / 2, 8}, {2, height, 10}},
            {{-width - 1, height / 2, 8}, {2, height, 10}}};
}

std::vector<Box> make_clutter(Rng& rng) {
    std::vector<Box> boxes;
    while (boxes.size() < 60) {
        const Vec3 size{rng(0.2, 3), rng(0.3, 4), rng(0.2, 3)};
        const Vec3 center{rng(-14, 14), size.y / 2 + (rng(0, 1) < 0.2 ? 2 : 0), rng(-14, 14)};
        if (glm::length(to_xz(center)) > 2.6) boxes.push_back({center, size, {0, rng(0, 90), 0}});
    }
    return boxes;
}

std::vector<Box> make_poles(Rng& rng) {
    std::vector<Box> boxes;
    while (boxes.size() < 60)
        boxes.push_back(
            {{rng(-14, 14), 2, rng(1, 14) * (boxes.size() % 2 == 0 ? 1 : -1)}, {0.1, 4, 0.1}});
    return boxes;
}

Scenario make_random_walk(std::vector<Box> boxes, Rng& rng, double zoom) {
    Scenario walk = Scenario().add_event(0, MoveStick{{0, rng(0.5, 1)}});
    walk.boxes = std::move(boxes);
    walk.params.camera.mode = CameraMode::follow;
    walk.start.view = {.follow_orbit = rng(0.1, 0.9), .follow_zoom = zoom};
    for (int second = 2; second < 8; second += 2) {
        walk.add_event(second + rng(0, 1), MoveStick{rng(0.4, 1) * get_heading(rng(-150, 150))});
        walk.add_event(second + rng(0, 1), LookStick{{std::round(rng(-1, 1)), 0}})
            .add_event(second + rng(1, 2), LookStick{});
    }
    return walk.add_event(8, MoveStick{});
}

struct Metrics {
    int frames_inside = 0;
    int frames_off_screen = 0;
    double max_turn_deg = 0;
    double max_step = 0;  ///< m, excluding cuts.
    double max_occluded_s = 0;
    int cut_count = 0;

    void add(const Scenario& walk) {
        const CollisionWorld collision(walk.boxes);
        const Snapshots frames = walk.run(10, 60);
        double occluded_s = 0;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            const View& previous = frames[i - 1].view;
            const View& current = frames[i].view;
            frames_inside +=
                collision.overlaps({current.position - Vec3{0, 0.15, 0}, 0.15, 0.3}) ? 1 : 0;
            const Vec2 chest =
                project_to_screen(current, frames[i].visual.position + Vec3{0, 1, 0});
            frames_off_screen += glm::clamp(chest, Vec2{0}, current.viewport_size) != chest ? 1 : 0;
            max_turn_deg = std::max({max_turn_deg,
                                     std::abs(get_delta_angle(previous.yaw_deg, current.yaw_deg)),
                                     std::abs(previous.pitch_deg - current.pitch_deg)});

            // A cut changes an occluded character to a visible one.
            const bool is_occluded = collision
                                         .cast_sphere(frames[i].visual.position + Vec3{0, 1, 0},
                                                      current.position, occlusion_probe_radius)
                                         .fraction < 1;
            const double moved = glm::distance(previous.position, current.position);
            const bool is_cut = occluded_s > 0 && !is_occluded && moved > 0.5;
            cut_count += is_cut ? 1 : 0;
            max_step = std::max(max_step, is_cut ? 0 : moved);
            occluded_s = is_occluded ? occluded_s + 1.0 / 60 : 0;
            max_occluded_s = std::max(max_occluded_s, occluded_s);
        }
    }
};

Metrics measure(const char* name, std::vector<Box> (*make_boxes)(Rng&), double zoom = 1) {
    constexpr unsigned walk_count = 50;
    Metrics metrics;
    for (unsigned seed = 0; seed < scale_seed_count(walk_count); ++seed) {
        Rng rng(seed);
        const Scenario walk = make_random_walk(make_boxes(rng), rng, zoom);
        metrics.add(walk);
        if (seed < 5) {
            EXPECT_TRUE(walk.is_idle_after(20)) << seed;
        }
    }
    fmt::print("{}: turns {:.1f}°, moves {:.2f} m, hidden for {:.1f} s, {} cuts in {} walks\n",
               name, metrics.max_turn_deg, metrics.max_step, metrics.max_occluded_s,
               metrics.cut_count, scale_seed_count(walk_count));
    EXPECT_EQ(metrics.frames_inside, 0);
    EXPECT_EQ(metrics.frames_off_screen, 0);
    EXPECT_LE(metrics.cut_count, zoom * walk_count / 4);
    EXPECT_LE(metrics.max_turn_deg, 6);
    EXPECT_LE(metrics.max_occluded_s, 2);
    return metrics;
}

TEST(FollowWalks, StaysSmoothInRooms) {
    EXPECT_LE(measure("Rooms", make_rooms).max_step, 0.75);
}

TEST(FollowWalks, StaysSmoothInTunnels) {
    EXPECT_LE(measure("Tunnels", make_tunnel).max_step, 0.75);
}

TEST(FollowWalks, StaysSmoothInClutter) {
    EXPECT_LE(measure("Clutter", make_clutter).max_step, 0.75);
}

TEST(FollowWalks, NeverCutsAmongPoles) {
    const Metrics metrics = measure("Poles", make_poles);
    EXPECT_LE(metrics.max_step, 0.3);
    EXPECT_EQ(metrics.cut_count, 0);
}

TEST(FollowWalks, StaysSmoothAtMaxZoom) {
    // The orbit itself then moves the camera by 0.52 m per frame.
    EXPECT_LE(measure("Rooms from afar", make_rooms, 5).max_step, 0.9);
}

TEST(FollowWalks, KeepsCharacterVisibleDuringQuickLooks) {
    constexpr unsigned walk_count = 120;
    constexpr int look_count = 6;
    Metrics metrics;
    for (unsigned seed = 0; seed < scale_seed_count(walk_count); ++seed) {
        GestureGenerator gestures(seed);
        const auto make_boxes =
            gestures.rng.choose(std::array{make_rooms, make_tunnel, make_clutter});
        Scenario walk = make_random_walk(make_boxes(gestures.rng), gestures.rng, 1);
        walk.start.viewport_size = gestures.make_random_scenario().start.viewport_size;
        for (int look = 0; look < look_count; ++look)
            gestures.add_quick_look(walk, 1.5 * look + gestures.rng(0.2, 1.2));
        metrics.add(walk);
    }
    fmt::print("Quick looks: hidden for {:.1f} s, {} cuts in {} looks\n", metrics.max_occluded_s,
               metrics.cut_count, scale_seed_count(walk_count) * look_count);
    EXPECT_EQ(metrics.frames_inside, 0);
    EXPECT_EQ(metrics.frames_off_screen, 0);
    EXPECT_LE(metrics.max_occluded_s, 2);
    // The limit is for the whole set: a rate says little of the sanitizers' few walks.
    EXPECT_LE(metrics.cut_count, walk_count * look_count / 8);
}

TEST(FollowWalks, StaysOutsideCharacterNearWall) {
    Scenario walk = Scenario()
                        .set_param(0, "camera.mode", 1)
                        .press_key(Action::run, 1)
                        .press_key(Action::back, 1);
    walk.boxes = {{.center = {0, 3, -10.5}, .size = {40, 6, 1}}};
    for (const Snapshot& frame : walk.run(4, 60)) {
        if (frame.visual.position.z < -9) break;
        EXPECT_GT(frame.visual.position.z - frame.view.position.z, 0.5) << get_time(frame);
    }
}

TEST(FollowWalks, NeverCutsWhenRunningThroughDoors) {
    Metrics metrics;
    for (unsigned seed = 0; seed < scale_seed_count(50); ++seed) {
        Rng rng(seed);
        Scenario walk = make_random_walk(make_rooms(rng), rng, 1);
        walk.events.resize(1);
        metrics.add(walk);
    }
    fmt::print("Doors: moves {:.2f} m, hidden for {:.1f} s, {} cuts\n", metrics.max_step,
               metrics.max_occluded_s, metrics.cut_count);
    EXPECT_LE(metrics.max_step, 0.3);
    EXPECT_EQ(metrics.cut_count, 0);
}

}  // namespace
}  // namespace flingwalk
