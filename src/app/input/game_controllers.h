// The sticks of all connected game controllers.
#pragma once

#include <memory>
#include <vector>

#include <SDL.h>

#include "sim/event.h"

namespace flingwalk {

class GameControllers {
public:
    /// Opens and closes controllers as they connect and disconnect.
    void handle_device_event(const SDL_Event& event);

    /// Adds an event for each stick that has moved.
    void read_sticks(double dead_zone, Micros time, std::vector<WindowEvent>& events);

    /// Call after the World has released the sticks, so that their positions are sent again.
    void reset_sticks() { move_ = look_ = Vec2{0}; }

private:
    [[nodiscard]] Vec2 read_stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y,
                                  double dead_zone) const;

    std::vector<std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>>
        controllers_;
    Vec2 move_{0};
    Vec2 look_{0};
};

}  // namespace flingwalk
