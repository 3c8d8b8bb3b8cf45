// From touch down on, each finger belongs to the scene, the panel, the stick or the jump button.
// One that starts on an off-screen arrow belongs to the scene, and reaches the arrow only as a tap.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <vector>

#include <SDL.h>

#include "sim/event.h"
#include "ui/layout.h"

namespace flingwalk {

/// Indexed by `TouchPhase`. SDL2 has no type for a canceled touch, so the web build uses SDL3's.
inline constexpr std::array<Uint32, 4> touch_event_types{SDL_FINGERDOWN, SDL_FINGERMOTION,
                                                         SDL_FINGERUP, SDL_FINGERMOTION + 1};

[[nodiscard]] inline std::optional<TouchPhase> get_touch_phase(const SDL_Event& event) {
    const auto index = std::ranges::find(touch_event_types, event.type) - touch_event_types.begin();
    return index < std::ssize(touch_event_types) ? std::optional(static_cast<TouchPhase>(index))
                                                 : std::nullopt;
}

class TouchRouter {
public:
    struct Output {
        std::vector<Input> for_world;
        std::vector<Touch> for_ui;
    };

    enum class HitTarget { scene, ui, arrow };

    /// `hit_target` and `touch_controls` are used only at touch down.
    [[nodiscard]] Output route(SDL_FingerID id, TouchPhase phase, Vec2 position,
                               HitTarget hit_target,
                               const std::optional<TouchControls>& touch_controls);

    [[nodiscard]] bool is_on_scene() const { return has_owner(Owner::scene); }
    [[nodiscard]] bool is_on_ui() const { return has_owner(Owner::ui); }

private:
    enum class Owner { scene, ui, stick, jump };

    struct Finger {
        Owner owner;
        int finger_id;                             ///< As a recording stores it.
        TouchControls touch_controls;              ///< As of touch down.
        std::optional<Vec2> arrow_press_position;  ///< Set while it may still be a tap on an arrow.
    };

    [[nodiscard]] bool has_owner(Owner owner) const;
    void press(SDL_FingerID id, Vec2 position, HitTarget hit_target,
               const std::optional<TouchControls>& touch_controls);

    std::map<SDL_FingerID, Finger> fingers_;
    bool is_stick_running_ = false;
};

}  // namespace flingwalk
