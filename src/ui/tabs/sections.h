// The larger parts of the tabs.
#pragma once

#include <string>

#include "ui/panel_context.h"
#include "ui/tabs/saved_list.h"

namespace flingwalk {

class FlingSection {
public:
    void draw(AppState& app_state);

private:
    void draw_per_frame_rows(AppState& app_state);

    double frame_rate_ = 60;  ///< Of the user's own script.
};

class SavedPresetsSection {
public:
    void draw(const PanelContext& context);

private:
    SavedList saved_list_;
    std::string last_used_;  ///< The saved preset that was last loaded or saved.
    Params last_values_;     ///< The values that it set.
};

void draw_builtin_presets(AppState& app_state);
void draw_export_section(const PanelContext& context);
void draw_recordings_section(const PanelContext& context, SavedList& saved_list);
void draw_display_section(const PanelContext& context, std::string_view event_time_source);
void draw_parameters_section(AppState& app_state, std::string& search);

}  // namespace flingwalk
