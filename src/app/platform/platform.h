// What the program needs of each system. CMake picks the file that defines these for each.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <SDL.h>

#include "app/input/event_clock.h"
#include "ui/widgets/host.h"

namespace flingwalk {

/// sdl2-compat is SDL3 underneath. Its version numbers start at 2.30.50 and 2.32.50.
[[nodiscard]] inline bool is_sdl2_compat() {
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

namespace platform {

/// Call first. Connects the output to the terminal that started the program, if any.
void start_process();

/// Whether it was started from the desktop, where nobody reads standard error.
[[nodiscard]] bool has_no_terminal();

/// The signals that ask the program to end.
[[nodiscard]] std::vector<int> get_termination_signals();

/// Call before SDL's video starts.
void prepare_video();

/// Requests an OpenGL version from SDL, and then loads its functions. Returns whether all exist.
void set_opengl_attributes();
[[nodiscard]] bool load_opengl();

void swap_buffers(SDL_Window* window);

[[nodiscard]] bool has_threads();

/// False where the program cannot choose the window's position and size.
[[nodiscard]] bool can_position_window();

[[nodiscard]] glm::ivec2 get_drawable_size(SDL_Window* window);

/// The system services for the panel.
[[nodiscard]] Host create_host();

/// The scale that the user chose for the desktop, or 1 where the system scales points itself.
[[nodiscard]] double get_desktop_scale(SDL_Window* window);

/// Selects and enables the best source of timestamps for the current video driver.
[[nodiscard]] std::unique_ptr<EventClock> start_event_clock();

/// The URL that `SDL_OpenURL` needs to show `directory`.
[[nodiscard]] std::string to_directory_url(const std::filesystem::path& directory);

}  // namespace platform

}  // namespace flingwalk
