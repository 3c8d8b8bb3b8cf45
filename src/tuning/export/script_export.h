// Exports two standalone scripts, with the values in their fields.
#pragma once

#include <string>
#include <string_view>

#include "io/param_table.h"

namespace flingwalk {

NAMED_ENUM(ShortScript, pan, character)

/// One whole MonoBehaviour of assets/scripts/, with the values in its fields.
[[nodiscard]] std::string format_short_script(ShortScript script, const Params& tuned);

/// A sentence on the tuned values that `script` does not support, or empty.
[[nodiscard]] std::string describe_omissions(ShortScript script, const Params& params);

/// Its class name, which its file name must match.
[[nodiscard]] std::string_view get_short_script_name(ShortScript script);

/// The classic pan stops with a jolt, to show that bug. Exported code has no classic model, so it
/// gets the default stop speed, unless the user has tuned another.
[[nodiscard]] Params remove_classic_stop_speed(Params params);

}  // namespace flingwalk
