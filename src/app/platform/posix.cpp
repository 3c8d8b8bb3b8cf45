// What Linux and macOS share.
#include "app/platform/platform.h"

#include <csignal>

namespace flingwalk::platform {

void start_process() {
    std::signal(SIGXFSZ, SIG_IGN);  // A write past a size limit then fails, as on a full disk.
}

std::vector<int> get_termination_signals() {
    return {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
}

}  // namespace flingwalk::platform
