// Previews the effect of a main slider over the scene, while it is held and for a few seconds
// after. It only draws, and never modifies the AppState.
#pragma once

#include <optional>
#include <tuple>

#include "tuning/app_state.h"
#include "tuning/metrics/preview_path.h"

namespace flingwalk {

/// The fling of the curve and of the preview: the user's last, or the sample until there is one.
[[nodiscard]] Fling get_displayed_fling(const AppState& app_state);

class SliderPreview {
public:
    /// Call in each frame in which the value is held or typed, with the parameters from before that
    /// frame.
    void show(const ParamInfo& info, const Params& before);

    /// Hides the preview until a slider is pressed again.
    void dismiss() { shown_until_s_ = 0; }

    /// Call once per frame. It fills `viewport_size`, from the window's top left.
    void draw(const AppState& app_state, Vec2 viewport_size);

    [[nodiscard]] bool is_showing() const { return is_showing_; }
    /// The path under the current values, as it was last drawn.
    [[nodiscard]] const PreviewPath& get_current_path() const { return current_path_.path; }

    /// The blue series in the chart of `info`: the baseline, or else the parameters from before its
    /// last change.
    [[nodiscard]] std::optional<Params> get_reference_params(const AppState& app_state,
                                                             const ParamInfo& info) const;

private:
    /// Recomputed only when the parameters change.
    struct PathCache {
        const PreviewPath& get(const Params& params, ParamGroup group, const Fling& fling);

        std::optional<std::tuple<Params, ParamGroup, Fling>> cache_key;
        PreviewPath path;
    };

    const ParamInfo* info_ = nullptr;
    double value_before_ = 0;
    int last_held_frame_ = -1;
    double started_s_ = 0;
    double shown_until_s_ = 0;
    bool is_showing_ = false;
    PathCache reference_path_;
    PathCache current_path_;
};

}  // namespace flingwalk
