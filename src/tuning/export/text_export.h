// The values as C# text, to paste into a Unity script.
#pragma once

#include <string>
#include <string_view>

#include "sim/initial_state.h"
#include "sim/params.h"

namespace flingwalk {

NAMED_ENUM(ExportPart, all, pan, character, starter, changes)

/// C# fields, with the rest as comments, so that all of it can be pasted into a class.
/// `origin` says where the values came from.
[[nodiscard]] std::string export_text(const Params& params, const Viewpoint& view,
                                      std::string_view origin, ExportPart part);

/// Every parameter, with its default, range, unit and help.
[[nodiscard]] std::string describe_params();

}  // namespace flingwalk
