#include "app/input/touch_router.h"

#include <algorithm>
#include <utility>

#include "motion/input_axis.h"
#include "ui/widgets/touch_mouse.h"

namespace flingwalk {

bool TouchRouter::has_owner(Owner owner) const {
    return std::ranges::any_of(fingers_,
                               [&](const auto& entry) { return entry.second.owner == owner; });
}

void TouchRouter::press(SDL_FingerID id, Vec2 position, HitTarget hit_target,
                        const std::optional<TouchControls>& touch_controls) {
    for (auto& [other_id, other] : fingers_) other.arrow_press_position.reset();
    Owner owner = Owner::scene;
    if (touch_controls &&
        glm::distance(position, touch_controls->stick) < 1.2 * touch_controls->radius)
        owner = Owner::stick;
    if (touch_controls && glm::distance(position, touch_controls->jump) <
                              1.2 * TouchControls::jump_radius_scale * touch_controls->radius)
        owner = Owner::jump;
    if (hit_target != HitTarget::scene)
        owner = hit_target == HitTarget::ui ? Owner::ui : Owner::scene;
    if (owner != Owner::scene && has_owner(owner)) return;

    int finger_id = 0;
    const auto has_finger_id = [&](const auto& entry) {
        return entry.second.owner == Owner::scene && entry.second.finger_id == finger_id;
    };
    while (std::ranges::any_of(fingers_, has_finger_id)) ++finger_id;
    const bool can_tap =
        hit_target == HitTarget::arrow && !has_owner(Owner::scene) && !has_owner(Owner::ui);
    fingers_.emplace(id, Finger{owner, finger_id, touch_controls.value_or(TouchControls{}),
                                can_tap ? std::optional(position) : std::nullopt});
}

TouchRouter::Output TouchRouter::route(SDL_FingerID id, TouchPhase phase, Vec2 position,
                                       HitTarget hit_target,
                                       const std::optional<TouchControls>& touch_controls) {
    if (phase == TouchPhase::down) press(id, position, hit_target, touch_controls);
    const auto found = fingers_.find(id);
    if (found == fingers_.end()) return {};
    std::optional<Vec2>& arrow_press_position = found->second.arrow_press_position;
    if (arrow_press_position && glm::distance(position, *arrow_press_position) > tap_slop)
        arrow_press_position.reset();
    const Finger finger = found->second;
    const bool is_release = phase == TouchPhase::up || phase == TouchPhase::cancel;
    if (is_release) fingers_.erase(found);

    switch (finger.owner) {
        case Owner::scene: {
            Output output{{Touch{finger.finger_id, phase, position}}};
            if (phase == TouchPhase::up && finger.arrow_press_position)
                output.for_ui = {{0, TouchPhase::down, *finger.arrow_press_position},
                                 {0, phase, *finger.arrow_press_position}};
            return output;
        }
        case Owner::ui: return {.for_ui = {{0, phase, position}}};
        case Owner::stick: {
            const Vec2 stick =
                apply_radial_dead_zone((position - finger.touch_controls.stick) * Vec2{1, -1} /
                                           finger.touch_controls.radius,
                                       0.1);
            Output output{{MoveStick{is_release ? Vec2{0} : glm::round(stick * 1e3) / 1e3}}};
            // Full deflection presses the run key, since Starter Assets sprint only by that key.
            const bool is_running = !is_release && glm::length(stick) > 0.95;
            if (std::exchange(is_stick_running_, is_running) != is_running)
                output.for_world.push_back(is_running ? Input{KeyPress{Action::run}}
                                                      : KeyRelease{Action::run});
            return output;
        }
        case Owner::jump:
            if (phase == TouchPhase::down) return {{KeyPress{Action::jump}}};
            return is_release ? Output{{KeyRelease{Action::jump}}} : Output{};
    }
    return {};
}

}  // namespace flingwalk
