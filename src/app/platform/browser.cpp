// The browser as a platform. web.cpp has the calls to and from the page's script.
#include <emscripten.h>
#include <emscripten/html5.h>

#include <algorithm>
#include <cmath>

#include "app/platform/platform.h"

// clang-format off
EM_JS(double, get_browser_event_time_ms, (), { return window.event?.timeStamp ?? performance.now(); })
// clang-format on

namespace flingwalk::platform {
namespace {

int SDLCALL set_browser_timestamp(void* /*unused*/, SDL_Event* event) {
    if (is_input(*event))
        event->common.timestamp =
            static_cast<Uint32>(std::llround(1000 * get_browser_event_time_ms()));
    return 0;
}

}  // namespace

void prepare_video() {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
}

std::vector<int> get_termination_signals() {
    return {};
}

void set_opengl_attributes() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
}

bool load_opengl() {
    emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                      "WEBGL_debug_renderer_info");
    return true;
}

void swap_buffers(SDL_Window* /*window*/) {}  // The browser does that.

bool has_threads() {
    return false;
}

bool can_position_window() {
    return false;
}

glm::ivec2 get_drawable_size(SDL_Window* /*window*/) {
    glm::ivec2 size{0};
    emscripten_get_canvas_element_size("#canvas", &size.x, &size.y);
    return size;
}

double get_desktop_scale(SDL_Window* /*window*/) {
    return 1;
}

/// The timestamps are microseconds of `get_wall_time`, and wrap around every 71 minutes.
std::unique_ptr<EventClock> start_event_clock() {
    struct BrowserClock : EventClock {
        Micros get_event_time(const SDL_Event& event, Micros /*frame_start*/) override {
            const Micros now = get_wall_time();
            const auto age =
                static_cast<std::int32_t>(static_cast<std::uint32_t>(now) - event.common.timestamp);
            return is_input(event) ? now - std::max(age, 0) : unknown_time;
        }
        [[nodiscard]] std::string_view get_source_name() const override { return "the browser"; }
    };
    SDL_AddEventWatch(set_browser_timestamp, nullptr);
    return std::make_unique<BrowserClock>();
}

}  // namespace flingwalk::platform
