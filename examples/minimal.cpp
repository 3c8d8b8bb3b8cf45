// A drag flings the map, and WASD turns and moves the character, on a fixed timestep.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <utility>

#include "motion/fixed_timestep.h"
#include "motion/glide.h"
#include "motion/release_velocity.h"
#include "motion/turn.h"

using namespace flingwalk;

constexpr double tick_rate_hz = 60;
constexpr GlideDecay decay{.rate = 0.1, .stop_speed = 2};  // `rate` is decelerationRate.
constexpr double rotation_smooth_time_s = 0.12;
constexpr double walk_speed = 150;  // Points per second.

struct State {
    Vec2 map_offset{0};  // Points, with y down.
    Vec2 map_velocity{0};
    Vec2 position{400, 300};
    double yaw_deg = 0;
    double turn_velocity = 0;
};

void step(State& state, double dt) {
    state.map_offset += step_glide(state.map_velocity, decay, dt);
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const Vec2 input{keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A],
                     keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]};
    if (input == Vec2{0}) {
        state.turn_velocity = 0;  // Or the next turn would start with it.
        return;
    }
    const double target_deg = glm::degrees(std::atan2(input.x, input.y));
    state.yaw_deg = smooth_damp_angle(state.yaw_deg, target_deg, state.turn_velocity,
                                      rotation_smooth_time_s, dt);
    state.position += get_heading(state.yaw_deg) * Vec2{1, -1} * walk_speed * dt;
}

void draw(SDL_Renderer* renderer, const State& previous, const State& current, double alpha) {
    const auto draw_square = [&](Vec2 center, int size) {
        const glm::ivec2 point = glm::mix(previous.map_offset, current.map_offset, alpha) + center;
        const SDL_Rect rect{point.x - size / 2, point.y - size / 2, size, size};
        SDL_RenderFillRect(renderer, &rect);
    };
    SDL_SetRenderDrawColor(renderer, 27, 32, 46, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 255, 140, 50, 255);
    for (int x = -4000; x <= 4000; x += 100) {
        for (int y = -4000; y <= 4000; y += 100) draw_square({x, y}, 2);
    }
    const Vec2 position = glm::mix(previous.position, current.position, alpha);
    const double yaw_deg = std::lerp(previous.yaw_deg, current.yaw_deg, alpha);
    draw_square(position, 24);
    draw_square(position + get_heading(yaw_deg) * Vec2{24, -24}, 8);
    SDL_RenderPresent(renderer);
}

int main() {
    SDL_Window* window = SDL_CreateWindow("Drag, or press WASD", 100, 100, 800, 600, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer == nullptr) {
        SDL_Log("Cannot open a window: %s", SDL_GetError());
        return 1;
    }
    State previous;
    State current;
    PointerHistory history;
    TickClock clock(tick_rate_hz);
    bool should_quit = false;
    for (Micros time = 0, last_frame = 0; !should_quit;) {
        const Micros now = Micros{SDL_GetTicks()} * 1000;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            should_quit = should_quit || event.type == SDL_QUIT;
            if (event.type == SDL_MOUSEBUTTONDOWN) {
                current.map_velocity = Vec2{0};
                history.clear();
                history.add({now, {event.button.x, event.button.y}});
            } else if (event.type == SDL_MOUSEMOTION && event.motion.state != 0) {
                // A drag is not interpolated, or the map would trail the pointer.
                previous.map_offset = current.map_offset +=
                    Vec2{event.motion.xrel, event.motion.yrel};
                history.add({now, {event.motion.x, event.motion.y}});
            } else if (event.type == SDL_MOUSEBUTTONUP) {
                current.map_velocity = estimate_release_velocity(history, now, {}).velocity;
            }
        }
        time += clamp_frame_time(now - std::exchange(last_frame, now));
        run_due_ticks(clock, time, [&] {
            previous = current;
            step(current, clock.get_dt());
            clock.advance(tick_rate_hz);
        });
        draw(renderer, previous, current, get_interpolation_alpha(clock, time));
    }
    SDL_Log("map x %.0f, yaw %.0f", current.map_offset.x, current.yaw_deg);
    SDL_Quit();
}
