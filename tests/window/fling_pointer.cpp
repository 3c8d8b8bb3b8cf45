// A separate translation unit, because Xlib's macros collide with ordinary names.
#include "window/fling_pointer.h"

#include <X11/extensions/XTest.h>

#include <chrono>
#include <cmath>
#include <thread>

namespace flingwalk {

void fling_pointer(double speed) {
    using Clock = std::chrono::steady_clock;
    Display* display = XOpenDisplay(nullptr);
    XTestFakeMotionEvent(display, -1, 200, 400, 0);
    XTestFakeButtonEvent(display, 1, True, 0);
    XFlush(display);
    const auto begin = Clock::now();
    for (int move = 1; move <= 20; ++move) {
        std::this_thread::sleep_until(begin + std::chrono::milliseconds(8 * move));
        const std::chrono::duration<double> elapsed = Clock::now() - begin;
        XTestFakeMotionEvent(display, -1,
                             static_cast<int>(std::lround(200 + speed * elapsed.count())), 400, 0);
        XFlush(display);
    }
    XTestFakeButtonEvent(display, 1, False, 0);
    XCloseDisplay(display);
}

}  // namespace flingwalk
