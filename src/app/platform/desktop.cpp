// What Linux, Windows and macOS share.
#include <fmt/format.h>
#include <glad/gl.h>

#include "app/platform/platform.h"
#include "io/errors.h"
#include "io/paths.h"

namespace flingwalk::platform {

void set_opengl_attributes() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
}

bool load_opengl() {
    return gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) >=
           GLAD_MAKE_VERSION(3, 3);
}

/// With vsync, a driver returns from the swap at once, and queues two or three frames. Each adds a
/// frame of input latency, so wait here, before the next input is read.
void swap_buffers(SDL_Window* window) {
    SDL_GL_SwapWindow(window);
    if (SDL_GL_GetSwapInterval() != 0) glFinish();
}

bool has_threads() {
    return true;
}

bool can_position_window() {
    return true;
}

glm::ivec2 get_drawable_size(SDL_Window* window) {
    glm::ivec2 size{0};
    SDL_GL_GetDrawableSize(window, &size.x, &size.y);
    return size;
}

Host create_host() {
    return {.copy =
                [](const std::string& text, const std::function<void(bool)>& on_copied) {
                    on_copied(SDL_SetClipboardText(text.c_str()) == 0);
                },
            .open_directory =
                [](const std::filesystem::path& directory) {
                    if (SDL_OpenURL(to_directory_url(directory).c_str()) != 0)
                        throw SystemError(
                            fmt::format("Cannot open {}: {}", to_utf8(directory), SDL_GetError()));
                },
            .web_url = FLINGWALK_PAGE};
}

}  // namespace flingwalk::platform
