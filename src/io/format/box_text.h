// Reads a file's `boxes`.
#pragma once

#include <vector>

#include "io/format/toml_values.h"
#include "sim/collision/box.h"

namespace flingwalk {

[[nodiscard]] std::vector<Box> read_boxes(const toml::node& node);

}  // namespace flingwalk
