// Lays out the panel and the messages.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ui/main_window/panel.h"
#include "ui/share_dialog.h"
#include "ui/widgets/widget_state.h"

namespace flingwalk {

/// How much is drawn besides the scene.
enum class UiVisibility { all, captions, nothing };

class Ui {
public:
    /// Needs a Dear ImGui context.
    Ui();
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    Theme theme;
    KeyLabels keys;
    ConfirmDialog confirm_dialog;
    ShareDialog share_dialog;
    FileDialog file_dialog;
    std::vector<std::filesystem::path> picked_files;  ///< Files that wait to be opened.
    SliderPreview slider_preview;
    Panel panel;
    WidgetState widgets;
    UiVisibility visibility = UiVisibility::all;
    bool shows_all_keys = false;
    bool is_loading_image = false;

    /// `scale` is the user's or the monitor's.
    [[nodiscard]] Layout get_layout(Vec2 window_size, double scale,
                                    const AppState& app_state) const;

    /// Call within a Dear ImGui frame. The panels have no background, since on a software driver it
    /// is far cheaper to clear to `palette::panel`.
    void draw(AppState& app_state, const Snapshot& snapshot, Preferences& preferences,
              const Layout& layout);

    [[nodiscard]] bool is_dialog_open() const {
        return confirm_dialog.is_open() || share_dialog.is_open() || file_dialog.is_open();
    }

    /// Whether a press at `point` belongs to the panels. Dear ImGui's answer is one frame old,
    /// which is wrong for a finger, or for a pointer that moves and presses within one frame.
    [[nodiscard]] bool covers(Vec2 point) const;

    /// Whether an off-screen arrow is at `point`, so that a finger's drag goes to the scene.
    [[nodiscard]] bool accepts_only_taps(Vec2 point) const;

private:
    struct Press {
        double time_s = -1;
        Vec2 position{0};
        std::string widget;
    };

    /// `pivot` is the window's normalized point that is put at `position`. With a height of 0, it
    /// floats over the scene and fits its contents.
    void begin_window(const char* name, Vec2 position, Vec2 size, Vec2 pivot = Vec2{0});
    void draw_panels(const PanelContext& context);
    void draw_overlays(const PanelContext& context);
    void draw_arrows(const PanelContext& context, double top, double bottom);
    [[nodiscard]] bool draw_arrow_button(const char* name, const std::optional<Rect>& rect);

    /// Whether this frame's press is the second of a double click, and would hit a widget that the
    /// first click moved under the pointer.
    [[nodiscard]] bool is_accidental_second_click();

    std::vector<Widget> windows_;
    std::vector<Widget> arrows_;
    Press last_press_;
    bool popup_is_open_ = false;
    bool scene_was_pressed_ = false;
};

}  // namespace flingwalk
