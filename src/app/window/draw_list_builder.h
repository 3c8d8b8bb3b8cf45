// Builds the renderer's DrawList from a Snapshot.
#pragma once

#include "render/draw_list.h"
#include "tuning/app_state.h"

namespace flingwalk {

/// The character, the dragged object, the bounds, and the baseline's ghost if there is one.
[[nodiscard]] DrawList build_draw_list(const Snapshot& snapshot,
                                       const std::optional<Snapshot>& baseline = std::nullopt);

/// Also the decals that `preferences` enables.
[[nodiscard]] DrawList build_draw_list(const Snapshot& snapshot, const AppState& app_state,
                                       const Preferences& preferences);

}  // namespace flingwalk
