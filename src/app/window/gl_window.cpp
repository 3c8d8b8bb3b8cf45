#include "app/window/gl_window.h"

#include <algorithm>
#include <cmath>
#include <string>

#include <glad/gl.h>
#include <stb_image.h>

#include "app/platform/platform.h"
#include "embedded/embedded.h"
#include "io/errors.h"
#include "ui/layout.h"

namespace flingwalk {
namespace {

/// With no display, SDL falls back to these drivers, whose windows are invisible.
bool is_fallback_video_driver() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           SDL_getenv("SDL_VIDEODRIVER") == nullptr;
}

void set_icon(SDL_Window* window) {
    const std::string_view png = get_embedded_file("assets/icon.png");
    glm::ivec2 size{0};
    stbi_uc* rgba =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &size.x, &size.y, nullptr, 4);
    SDL_Surface* icon = SDL_CreateRGBSurfaceWithFormatFrom(rgba, size.x, size.y, 32, 4 * size.x,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    stbi_image_free(rgba);
}

/// The display that the window was on, or the first if that one is gone.
SDL_Rect find_display_bounds(SDL_Rect window) {
    const SDL_Point center{window.x + window.w / 2, window.y + window.h / 2};
    SDL_Rect display = window;
    for (int index = SDL_GetNumVideoDisplays() - 1; index >= 0; --index) {
        SDL_GetDisplayUsableBounds(index, &display);
        if (SDL_PointInRect(&center, &display) == SDL_TRUE) break;
    }
    return display;
}

}  // namespace

GlWindow::VideoSubsystem::VideoSubsystem(Mode mode) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");  // The candidates of a Chinese or Japanese input method.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (mode == Mode::off_screen) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    platform::prepare_video();

    bool is_started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (mode == Mode::off_screen && !is_started) is_started = SDL_VideoInit("offscreen") == 0;
    if (is_started && (mode == Mode::off_screen || !is_fallback_video_driver())) return;
    SDL_Quit();
    throw SystemError(
        "cannot open a window: no display is available; \"flingwalk replay\" needs none");
}

GlWindow::GlWindow(Mode mode) : video_(mode) {
    platform::set_opengl_attributes();
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);

    const Preferences defaults;
    const Uint32 size_flags =
        platform::can_position_window() ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : 0;
    window_.reset(SDL_CreateWindow("Flingwalk", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   static_cast<int>(defaults.width),
                                   static_cast<int>(defaults.height),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | size_flags));
    if (window_) context_.reset(SDL_GL_CreateContext(get()));
    if (!context_ || !platform::load_opengl()) {
        throw SystemError(std::string("OpenGL 3.3 is not available: ") + SDL_GetError());
    }
    desktop_scale_ = platform::get_desktop_scale(get());
}

void GlWindow::show(const Preferences& preferences, bool should_fit) {
    if (!platform::can_position_window()) return SDL_ShowWindow(get());
    SDL_Rect rect{static_cast<int>(preferences.x), static_cast<int>(preferences.y),
                  static_cast<int>(preferences.width), static_cast<int>(preferences.height)};
    const SDL_Rect display = find_display_bounds(rect);
    if (!preferences.has_position) {
        rect.x = display.x + std::max(display.w - rect.w, 0) / 2;
        rect.y = display.y + std::max(display.h - rect.h, 0) / 2;
    }
    if (should_fit) {
        rect.w = std::max(rect.w, min_window_size.x);
        rect.h = std::max(rect.h, min_window_size.y);
        rect = fit_rect(rect, display);
    }

    set_icon(get());
    SDL_SetWindowMinimumSize(get(), std::min(rect.w, min_window_size.x),
                             std::min(rect.h, min_window_size.y));
    SDL_SetWindowSize(get(), rect.w, rect.h);
    SDL_SetWindowPosition(get(), rect.x, rect.y);
    SDL_ShowWindow(get());
    adjust_for_decorations(rect, should_fit);
    if (preferences.maximized) SDL_MaximizeWindow(get());
}

/// The title bar's size is known only once the window is shown. Until then, a window manager puts
/// the corner of the decorations at the requested position, instead of the client area's.
void GlWindow::adjust_for_decorations(SDL_Rect rect, bool should_fit) {
    SDL_PumpEvents();
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(get(), &top, &left, &bottom, &right);
    if (top == 0 && left == 0) return;

    const SDL_Rect display = find_display_bounds(rect);
    const SDL_Rect client_area{display.x + left, display.y + top, display.w - left - right,
                               display.h - top - bottom};
    const SDL_Rect inside = fit_rect(rect, client_area);
    if (should_fit && (inside.w != rect.w || inside.h != rect.h))
        SDL_SetWindowSize(get(), inside.w, inside.h);
    SDL_SetWindowPosition(get(), inside.x, inside.y);
}

bool GlWindow::is_full_screen() const {
    return (SDL_GetWindowFlags(get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void GlWindow::toggle_full_screen() {
    if (!platform::can_position_window()) return;  // A browser has its own control.
    SDL_SetWindowFullscreen(window_.get(), is_full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void GlWindow::store_state(Preferences& preferences) const {
    if (is_minimized() || is_full_screen() || !platform::can_position_window()) return;
    preferences.maximized = (SDL_GetWindowFlags(get()) & SDL_WINDOW_MAXIMIZED) != 0;
    if (preferences.maximized) return;  // Keep the size to restore.
    glm::ivec2 corner{0};
    SDL_GetWindowPosition(get(), &corner.x, &corner.y);
    preferences.has_position = true;
    preferences.x = corner.x;
    preferences.y = corner.y;
    preferences.width = get_size_in_points().x;
    preferences.height = get_size_in_points().y;
}

glm::ivec2 GlWindow::get_size_in_points() const {
    glm::ivec2 size{0};
    SDL_GetWindowSize(get(), &size.x, &size.y);
    return glm::clamp(size, 1, static_cast<int>(max_window_side));
}

glm::ivec2 GlWindow::get_size_in_pixels() const {
    return glm::max(platform::get_drawable_size(get()), 1);
}

bool GlWindow::is_minimized() const {
    return (SDL_GetWindowFlags(get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

double GlWindow::get_refresh_rate_hz() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

SDL_Rect fit_rect(SDL_Rect window, SDL_Rect display) {
    window.w = std::min(window.w, display.w);
    window.h = std::min(window.h, display.h);
    window.x = std::clamp(window.x, display.x, display.x + display.w - window.w);
    window.y = std::clamp(window.y, display.y, display.y + display.h - window.h);
    return window;
}

}  // namespace flingwalk
