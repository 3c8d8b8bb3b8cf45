// An SDL window with a current OpenGL 3.3 context.
#pragma once

#include <memory>

#include <SDL.h>
#include <glm/vec2.hpp>

#include "io/preferences.h"

namespace flingwalk {

class GlWindow {
public:
    enum class Mode { on_screen, off_screen };

    /// It starts hidden. Throws `SystemError` if there is no display or no OpenGL 3.3.
    explicit GlWindow(Mode mode);

    /// Shows the window with the state in `preferences`. With `should_fit`, it is kept within a
    /// connected display.
    void show(const Preferences& preferences, bool should_fit);

    void toggle_full_screen();

    /// Stores its position and size in `preferences`.
    void store_state(Preferences& preferences) const;

    [[nodiscard]] SDL_Window* get() const { return window_.get(); }
    [[nodiscard]] SDL_GLContext get_context() const { return context_.get(); }
    [[nodiscard]] glm::ivec2 get_size_in_points() const;
    [[nodiscard]] glm::ivec2 get_size_in_pixels() const;
    [[nodiscard]] bool is_minimized() const;
    [[nodiscard]] double get_refresh_rate_hz() const;

    /// How much larger the panels must be drawn on this desktop.
    [[nodiscard]] double get_monitor_scale() const {
        return get_size_in_pixels() == get_size_in_points() ? desktop_scale_ : 1;
    }

private:
    struct VideoSubsystem {
        explicit VideoSubsystem(Mode mode);
        VideoSubsystem(const VideoSubsystem&) = delete;
        VideoSubsystem& operator=(const VideoSubsystem&) = delete;
        ~VideoSubsystem() { SDL_Quit(); }
    };

    [[nodiscard]] bool is_full_screen() const;
    void adjust_for_decorations(SDL_Rect rect, bool should_fit);

    VideoSubsystem video_;
    double desktop_scale_ = 1;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

/// `window`, moved and shrunk as little as needed to lie inside `display`.
[[nodiscard]] SDL_Rect fit_rect(SDL_Rect window, SDL_Rect display);

}  // namespace flingwalk
