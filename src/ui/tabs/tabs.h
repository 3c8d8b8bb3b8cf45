// The panel's tabs.
#pragma once

#include <string>

#include "tuning/metrics/start_and_stop.h"
#include "ui/tabs/sections.h"

namespace flingwalk {

/// It includes the main sliders where they are not shown above the tabs.
void draw_feel_tab(const PanelContext& context);

class CameraTab {
public:
    void draw(AppState& app_state);

private:
    FlingSection fling_;
};

class CharacterTab {
public:
    void draw(AppState& app_state);

private:
    /// Recomputed only when the parameters change.
    struct MetricsCache {
        const StartStopMetrics& get(const Params& params, bool is_running);

        std::optional<std::pair<Params, bool>> cache_key;
        StartStopMetrics result;
    };

    void draw_start_stop_section(AppState& app_state);

    bool is_running_ = true;
    MetricsCache current_metrics_;
    MetricsCache baseline_metrics_;
};

void draw_project_tab(const PanelContext& context);

class ToolsTab {
public:
    void draw(const PanelContext& context, std::string_view event_time_source);

private:
    SavedList recordings_;
    SavedPresetsSection presets_;
    std::string search_;
};

}  // namespace flingwalk
