// The values that the user can keep from a link, a recording or a test result.
#pragma once

#include "io/recording.h"
#include "io/tuning_patch.h"

namespace flingwalk {

/// `params`, and each other parameter that `edits` assigns.
[[nodiscard]] ParamList add_edited_params(ParamList params, const TuningPatch& edits);

/// The values of `params` in `displayed`. A value that is unused under `user_params` also brings
/// the curve or the model that it needs.
[[nodiscard]] TuningPatch make_keep_patch(const ParamList& params, const Params& displayed,
                                          const Params& user_params);

/// The parts of `displayed` that `source` names, or that `edits` has changed since it was opened.
[[nodiscard]] TuningPatch make_keep_patch(const Recording& source, const TuningPatch& edits,
                                          const Project& displayed, const Params& user_params);

}  // namespace flingwalk
