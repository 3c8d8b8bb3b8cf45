// Describes changes to the user's project, for messages.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/tuning_patch.h"

namespace flingwalk {

/// One line per change, as "decelerationRate 0.25 to 0.3". Parameters that are tuned in
/// `user_project` come first.
[[nodiscard]] std::vector<std::string> list_changes(const Project& before, const Project& after,
                                                    const Project& user_project);

/// How many changes a message names.
inline constexpr std::size_t max_listed_changes = 4;

/// A warning if applying `patch` would overwrite more than one tuned value, or else empty.
[[nodiscard]] std::string describe_overwritten_values(const Project& user_project,
                                                      const TuningPatch& patch,
                                                      std::string_view button_label);

}  // namespace flingwalk
