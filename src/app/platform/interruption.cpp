#include "app/platform/interruption.h"

#include <csignal>
#include "app/platform/platform.h"

namespace flingwalk {
namespace {

volatile std::sig_atomic_t caught_signal = 0;

void record_signal(int number) {
    caught_signal = number;
    if (number == SIGINT) std::signal(SIGINT, SIG_DFL);  // A second Ctrl+C ends it at once.
}

void set_signal_handler(int number) {
    // An ignored signal, as under nohup, stays ignored.
    if (std::signal(number, record_signal) == SIG_IGN) std::signal(number, SIG_IGN);
}

}  // namespace

void init_signal_handlers() {
    for (const int number : platform::get_termination_signals()) set_signal_handler(number);
}

bool was_interrupted() {
    return caught_signal != 0;
}

void raise_caught_signal() {
    if (!was_interrupted()) return;
    std::signal(caught_signal, SIG_DFL);
    std::raise(caught_signal);
}

}  // namespace flingwalk
