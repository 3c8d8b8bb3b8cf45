// Ctrl+C, a closed terminal and similar signals end the program through its normal exit path. So a
// recording is saved, and no temporary file is left behind.
#pragma once

#include <exception>

namespace flingwalk {

struct Interrupted : std::exception {};

/// From now on, such a signal only sets a flag.
void init_signal_handlers();

[[nodiscard]] bool was_interrupted();

/// If a signal was caught, ends the program as that signal would have.
void raise_caught_signal();

}  // namespace flingwalk
