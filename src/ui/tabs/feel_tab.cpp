#include "ui/buttons.h"
#include "ui/main_sliders.h"
#include "ui/tabs/tabs.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

void draw_compare_rows(const PanelContext& context) {
    AppState& app_state = context.app_state;
    draw_compare_button(app_state, 2);
    if (app_state.get_baseline()) {
        draw_baseline_preview_button(context, "Preview baseline", 1);
    } else {
        ImGui::AlignTextToFramePadding();
        draw_wrapped_text("with a blue ghost");
    }
    draw_revert_button(app_state, 1);
}

}  // namespace

void draw_feel_tab(const PanelContext& context) {
    const bool has_sliders = context.layout.panel_mode == PanelMode::raised || is_touch();
    if (has_sliders) draw_glide_slider(context);
    draw_glide_details(context);
    ImGui::Separator();
    if (has_sliders) draw_turn_slider(context);
    draw_turn_details(context);
    ImGui::Separator();
    draw_compare_rows(context);
    ImGui::Separator();
    draw_builtin_presets(context.app_state);
}

}  // namespace flingwalk
