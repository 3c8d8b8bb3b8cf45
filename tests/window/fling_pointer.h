#pragma once

namespace flingwalk {

/// Drags the X server's pointer to the right for 160 ms at `speed` points per second, and releases
/// it.
void fling_pointer(double speed);

}  // namespace flingwalk
