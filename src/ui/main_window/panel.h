// The panel, in its three modes. Nothing in it moves when it is used: only a tab's content scrolls.
#pragma once

#include <filesystem>
#include <string>

#include "ui/tabs/tabs.h"

namespace flingwalk {

class Panel {
public:
    std::string_view event_time_source;
    std::string save_error;  ///< Why the settings are not being saved, or empty.

    /// Fills the current window.
    void draw(const PanelContext& context);

    [[nodiscard]] bool is_raised() const { return is_raised_; }

private:
    enum class Tab { feel, camera, character, project, tools };

    void draw_full(const PanelContext& context);
    void draw_raised(const PanelContext& context);
    void draw_bar(const PanelContext& context);
    void draw_tabs();
    void draw_content(const PanelContext& context, float footer_height);
    void draw_tab(const PanelContext& context, Tab tab);
    void open(Tab tab);

    Tab tab_ = Tab::feel;
    float content_height_ = 0;  ///< The maximum since the tab was opened.
    bool is_raised_ = false;
    bool was_at_top_ = true;  ///< At touch down.
    bool was_playing_ = false;
    CameraTab camera_;
    CharacterTab character_;
    ToolsTab tools_;
};

}  // namespace flingwalk
