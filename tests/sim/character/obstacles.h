// Obstacles for the character, and metrics of its movement.
#pragma once

#include "scenario.h"

namespace flingwalk {

inline Scenario make_walk_scenario(std::vector<Box> boxes = {}, double hz = 120) {
    Scenario scenario = Scenario().press_key(Action::forward, 0);
    scenario.boxes = std::move(boxes);
    scenario.params.loop.tick_rate = hz;
    return scenario;
}

inline Box make_step(double height) {
    return {{0, height / 2, 12}, {10, height, 20}};
}

/// It rises from the ground at z = 2.
inline Box make_ramp(double angle_deg) {
    const glm::dmat3 axes = make_euler_rotation({-angle_deg, 0, 0});
    return {Vec3{0, 0, 2} + axes[2] * 9.0 - axes[1] * 0.5, {10, 1, 20}, {-angle_deg, 0, 0}};
}

inline double get_max_height(const Snapshots& snapshots) {
    return std::ranges::max(snapshots, {},
                            [](const Snapshot& snapshot) { return snapshot.visual.position.y; })
        .visual.position.y;
}

/// Counts the takeoffs.
inline int count_jumps(const Snapshots& snapshots) {
    int jump_count = 0;
    for (std::size_t i = 1; i < snapshots.size(); ++i)
        jump_count +=
            snapshots[i].mover.vertical_speed > std::max(snapshots[i - 1].mover.vertical_speed, 0.0)
                ? 1
                : 0;
    return jump_count;
}

inline double get_path_length(const Snapshots& snapshots) {
    double distance = 0;
    for (std::size_t i = 1; i < snapshots.size(); ++i)
        distance +=
            glm::length(to_xz(snapshots[i].visual.position - snapshots[i - 1].visual.position));
    return distance;
}

/// From the capsule's axis to `box`, computed without the collision library.
inline double get_clearance(Vec3 bottom, const Box& box) {
    const glm::dmat3 axes = make_euler_rotation(box.rotation_deg);
    double min_clearance = infinity;
    for (int i = 0; i <= 20; ++i) {
        const Vec3 local = (bottom + Vec3{0, 0.28 + 1.24 * i / 20, 0} - box.center) * axes;
        min_clearance =
            std::min(min_clearance, glm::length(glm::max(glm::abs(local) - box.size / 2.0, 0.0)));
    }
    return min_clearance;
}

}  // namespace flingwalk
