#pragma once

#include "ui/overlay.h"

namespace flingwalk {

/// The legend and the key names, in the current keyboard layout.
[[nodiscard]] KeyLabels make_key_labels(bool mouse_look, bool is_captured, bool shows_all);

}  // namespace flingwalk
