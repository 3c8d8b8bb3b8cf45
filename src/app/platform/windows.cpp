#include "app/platform/platform.h"

#include <csignal>
#include <cstdio>
#include <utility>

#include "app/input/merged_moves.h"
#include "io/paths.h"

// Last, because Windows's macros collide with ordinary names.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace flingwalk::platform {
namespace {

bool is_stderr_disconnected = false;

/// A watch runs while SDL handles the message, and before it queues the event.
int SDLCALL set_message_timestamp(void* /*unused*/, SDL_Event* event) {
    if (is_input(*event)) event->common.timestamp = static_cast<Uint32>(GetMessageTime());
    return 0;
}

class MessageClock : public TimestampEventClock {
public:
    Micros get_event_time(const SDL_Event& event, Micros frame_start) override {
        if (is_input(event)) merged_.observe_timestamp(event.common.timestamp);
        return TimestampEventClock::get_event_time(event, frame_start);
    }
    void retime(std::vector<WindowEvent>& events, Micros frame_start, Micros now) override {
        if (merged_.is_clock_coarse()) merged_.retime(events, frame_start, now);
    }
    [[nodiscard]] std::string_view get_source_name() const override {
        return merged_.is_clock_coarse() ? "the moment each merged move is read"
                                         : "Windows messages";
    }

private:
    MergedMoves merged_;
};

}  // namespace

/// The program has no console of its own, so that a double-click opens none.
void start_process() {
    // What goes to a file, a pipe or NUL stays there. Ask before attaching, which replaces the
    // handles.
    const auto has_handle = [](DWORD id) {
        return GetFileType(GetStdHandle(id)) != FILE_TYPE_UNKNOWN;
    };
    const std::pair<std::FILE*, bool> streams[] = {{stdout, has_handle(STD_OUTPUT_HANDLE)},
                                                   {stderr, has_handle(STD_ERROR_HANDLE)}};
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    is_stderr_disconnected = !attached && !streams[1].second;
    for (const auto& [stream, is_connected] : streams) {
        // {fmt} writes UTF-8 to a console as wide text, whatever its code page.
        if (!is_connected) std::freopen(attached ? "CONOUT$" : "NUL", "w", stream);
        _setmode(_fileno(stream), _O_BINARY);  // The same bytes as on other systems.
    }
}

bool has_no_terminal() {
    return is_stderr_disconnected;
}

std::vector<int> get_termination_signals() {
    return {SIGINT, SIGTERM};
}

void prepare_video() {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
}

double get_desktop_scale(SDL_Window* /*window*/) {
    return 1;
}

std::unique_ptr<EventClock> start_event_clock() {
    if (!is_sdl2_compat()) SDL_AddEventWatch(set_message_timestamp, nullptr);
    return std::make_unique<MessageClock>();
}

std::string to_directory_url(const std::filesystem::path& directory) {
    return to_utf8(directory);
}

}  // namespace flingwalk::platform
