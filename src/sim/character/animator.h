// The state machine that picks and blends the clips, and reports their root motion.
#pragma once

#include <array>
#include <cstddef>

#include "sim/character/gait.h"
#include "sim/params.h"

namespace flingwalk {

NAMED_ENUM(AnimState, idle, move, air, attack, hit)

/// Whether `state` is an attack or a hit reaction, which plays to its end.
[[nodiscard]] constexpr bool is_action(AnimState state) {
    return state == AnimState::attack || state == AnimState::hit;
}

/// What a script would set on a Unity Animator.
struct AnimInputs {
    double speed = 0;     ///< The input's magnitude: 0 to 1, or to 1.41 in the classic model.
    bool attack = false;  ///< The trigger `atk`.
    bool hit = false;     ///< The trigger `be hit`.
    bool hurt = false;
    bool grounded = true;
    double vertical_speed = 0;  ///< m/s

    bool operator==(const AnimInputs&) const = default;
};

struct Animator {
    struct Track {
        double weight = 0;
        double phase = 0;

        bool operator==(const Track&) const = default;
    };

    AnimInputs inputs;
    AnimState state = AnimState::idle;  ///< In a cross-fade, the one being entered.
    std::array<Track, enum_count<AnimState>> tracks = [] {
        std::array<Track, enum_count<AnimState>> initial{};
        initial[static_cast<std::size_t>(AnimState::idle)] = {.weight = 1, .phase = 1};
        return initial;
    }();
    double run_weight = 0;   ///< The blend tree: 0 walks and 1 runs.
    double hurt_weight = 0;  ///< 1 is the limp.
    Gait gait;
    double air_speed = 0;  ///< Horizontal m/s during a jump.
    /// An attack or a hit reaction began in the air, and the character has not landed since.
    bool is_action_airborne = false;

    [[nodiscard]] Track& get_track(AnimState track_state) {
        return tracks[static_cast<std::size_t>(track_state)];
    }
    [[nodiscard]] const Track& get_track(AnimState track_state) const {
        return tracks[static_cast<std::size_t>(track_state)];
    }

    bool operator==(const Animator&) const = default;
};

/// One tick of the refined and classic models. Returns the root motion in metres along the facing.
[[nodiscard]] double step_root_motion_animator(Animator& animator, const AnimInputs& inputs,
                                               const Params& params, const Clips& clips, double dt);

/// One tick of the direct and starter models, whose gait follows `ground_speed` in m/s. Returns the
/// root motion of an attack or a hit reaction.
[[nodiscard]] double step_speed_driven_animator(Animator& animator, const AnimInputs& inputs,
                                                double ground_speed, const Params& params,
                                                const Clips& clips, double dt);

/// `stride_scale` shortens the gait's steps. At 0 the pose is the idle pose.
[[nodiscard]] Pose sample_blended_pose(const Animator& animator, const Clips& clips,
                                       double stride_scale);

}  // namespace flingwalk
