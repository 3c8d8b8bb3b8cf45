#include "app/platform/platform.h"

#include <fmt/format.h>
#include <unistd.h>

#include "app/input/merged_moves.h"
#include "io/paths.h"

namespace flingwalk::platform {
namespace {

class MergedMovesClock : public EventClock {
public:
    void retime(std::vector<WindowEvent>& events, Micros frame_start, Micros now) override {
        merged_.retime(events, frame_start, now);
    }
    [[nodiscard]] std::string_view get_source_name() const override {
        return "the moment each merged move is read";
    }

private:
    MergedMoves merged_;
};

}  // namespace

bool has_no_terminal() {
    return getppid() == 1;  // The Finder starts programs through launchd.
}

void prepare_video() {}

double get_desktop_scale(SDL_Window* /*window*/) {
    return 1;
}

std::unique_ptr<EventClock> start_event_clock() {
    if (is_sdl2_compat()) return std::make_unique<TimestampEventClock>();
    return std::make_unique<MergedMovesClock>();
}

std::string to_directory_url(const std::filesystem::path& directory) {
    std::string url = "file://";
    for (const unsigned char byte : to_utf8(directory))
        url += byte == '/' ? "/" : fmt::format("%{:02X}", byte);
    return url;
}

}  // namespace flingwalk::platform
