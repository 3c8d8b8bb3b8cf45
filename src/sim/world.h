// The whole simulation: a value type, and the functions that modify it.
#pragma once

#include <span>

#include "motion/fixed_timestep.h"
#include "sim/camera/camera_rig.h"
#include "sim/camera/follow_camera.h"
#include "sim/character/character_visual.h"
#include "sim/character/mover.h"
#include "sim/input_state.h"
#include "sim/scene.h"

namespace flingwalk {

struct World {
    Params params;
    InitialState start;  ///< The state that `Reset` restores.
    TickClock clock;
    InputState input_state;
    CameraRig rig;
    Mover mover;
    CharacterVisual visual;
    FollowState follow;
    CharacterVisual previous_visual;  ///< The previous tick's, for interpolation.
    FollowState previous_follow;

    bool operator==(const World&) const = default;
};

[[nodiscard]] World create_world(const Params& params, const InitialState& start,
                                 const Scene& scene);

/// Runs one tick. `events` are those up to and at `world.clock.next()`, in order.
void step(World& world, std::span<const Event> events, const Scene& scene);

/// Advances `rig` to the time of `event`, and applies it. Both ticks and frames use this.
void apply_event(CameraRig& rig, InputState& input_state, Params& params, const Event& event);

enum class WorldPart { params, camera, character };

/// Overwrites one part of `world` from `source`, with no event. It synchronizes two Worlds.
void copy_part(World& world, const World& source, WorldPart part);

/// Whether no input is held, and another tick would change only the time.
[[nodiscard]] bool is_idle(const World& world, const Scene& scene);

/// An initial state with the current poses.
[[nodiscard]] InitialState capture_initial_state(const CameraRig& rig, const Mover& mover);

}  // namespace flingwalk
