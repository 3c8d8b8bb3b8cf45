// X11 and Wayland.
#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>

#include "app/platform/platform.h"
#include "io/paths.h"

// Last, because Xlib's macros collide with ordinary names.

#include <SDL_syswm.h>

namespace flingwalk::platform {
namespace {

std::optional<std::uint32_t> get_x11_timestamp([[maybe_unused]] const SDL_Event& event) {
#ifdef SDL_VIDEO_DRIVER_X11
    if (event.type != SDL_SYSWMEVENT || event.syswm.msg->subsystem != SDL_SYSWM_X11)
        return std::nullopt;
    const XEvent& raw = event.syswm.msg->msg.x11.event;
    if (raw.type == MotionNotify) return raw.xmotion.time;
    if (raw.type == ButtonPress || raw.type == ButtonRelease) return raw.xbutton.time;
    if (raw.type == KeyPress || raw.type == KeyRelease) return raw.xkey.time;
#endif
    return std::nullopt;
}

/// SDL delivers the raw X11 event just before its own, so that event's time carries over.
class XServerClock : public EventClock {
public:
    Micros get_event_time(const SDL_Event& event, Micros frame_start) override {
        if (event.type != SDL_SYSWMEVENT) return time_;
        const auto timestamp = get_x11_timestamp(event);
        return time_ = timestamp
                           ? timestamps_.to_wall_time(*timestamp, frame_start, get_wall_time())
                           : unknown_time;
    }
    void retime(std::vector<WindowEvent>& /*events*/, Micros /*frame_start*/,
                Micros /*now*/) override {
        time_ = unknown_time;
    }
    [[nodiscard]] std::string_view get_source_name() const override { return "the X server"; }

private:
    TimestampMapper timestamps_;
    Micros time_ = unknown_time;
};

}  // namespace

bool has_no_terminal() {
    // A launcher sets this, and what the launched program starts inherits it.
    const char* desktop_file = SDL_getenv("GIO_LAUNCHED_DESKTOP_FILE");
    return desktop_file != nullptr && std::string_view(desktop_file).ends_with("flingwalk.desktop");
}

void prepare_video() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Wayland cannot work without it, and its library prints an error of its own when tried.
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr) SDL_SetHint("SDL_VIDEODRIVER", "x11,offscreen");
}

/// From `Xft.dpi`. A monitor's physical density says nothing of what the user chose.
double get_desktop_scale([[maybe_unused]] SDL_Window* window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version)
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11)
        return 1;

    // Loaded as SDL loads it, so that the program also starts where there is no X11.
    const std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib(SDL_LoadObject("libX11.so.6"),
                                                                  SDL_UnloadObject);
    const auto get_default =
        reinterpret_cast<decltype(&XGetDefault)>(SDL_LoadFunction(xlib.get(), "XGetDefault"));
    const char* dpi =
        get_default != nullptr ? get_default(info.info.x11.display, "Xft", "dpi") : nullptr;
    constexpr double default_dpi = 96;
    if (dpi != nullptr)
        return std::clamp(static_cast<double>(std::strtol(dpi, nullptr, 10)) / default_dpi, 1.0,
                          4.0);
#endif
    return 1;
}

std::unique_ptr<EventClock> start_event_clock() {
    const char* name = SDL_GetCurrentVideoDriver();
    const std::string_view driver = name != nullptr ? name : "";
    // On X11, sdl2-compat has neither the server's time nor the raw events.
    if (is_sdl2_compat() && driver == "wayland") return std::make_unique<TimestampEventClock>();
    if (is_sdl2_compat() || driver != "x11") return std::make_unique<EventClock>();
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    return std::make_unique<XServerClock>();
}

std::string to_directory_url(const std::filesystem::path& directory) {
    return to_utf8(directory);
}

}  // namespace flingwalk::platform
