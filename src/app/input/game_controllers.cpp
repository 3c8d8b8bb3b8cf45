#include "app/input/game_controllers.h"

#include <utility>

#include "motion/input_axis.h"

namespace flingwalk {

void GameControllers::handle_device_event(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* added = SDL_GameControllerOpen(event.cdevice.which))
            controllers_.emplace_back(added, SDL_GameControllerClose);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(controllers_, [](const auto& controller) {
            return SDL_GameControllerGetAttached(controller.get()) == SDL_FALSE;
        });
    }
}

void GameControllers::read_sticks(double dead_zone, Micros time, std::vector<WindowEvent>& events) {
    const Vec2 move = read_stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, dead_zone);
    const Vec2 look = read_stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, dead_zone);
    if (std::exchange(move_, move) != move) events.push_back({time, MoveStick{move}});
    if (std::exchange(look_, look) != look) events.push_back({time, LookStick{look}});
}

Vec2 GameControllers::read_stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y,
                                 double dead_zone) const {
    Vec2 sum{0};
    for (const auto& controller : controllers_) {
        const Vec2 raw{SDL_GameControllerGetAxis(controller.get(), x),
                       -SDL_GameControllerGetAxis(controller.get(), y)};
        sum += apply_radial_dead_zone(raw / double{SDL_JOYSTICK_AXIS_MAX}, dead_zone);
    }
    // Four decimals match the hardware's resolution, and keep a recording short.
    return glm::round(clamp_length(sum, 1) * 1e4) / 1e4 + 0.0;
}

}  // namespace flingwalk
