#include "ui/widgets/confirm_dialog.h"

#include <algorithm>
#include <utility>

#include "ui/widgets/widgets.h"

namespace flingwalk {

void ConfirmDialog::open(std::string title, std::string text, std::string confirm_label,
                         std::function<void()> on_confirm) {
    title_ = std::move(title);
    text_ = std::move(text);
    confirm_label_ = std::move(confirm_label);
    on_confirm_ = std::move(on_confirm);
    on_alternative_ = nullptr;
}

void ConfirmDialog::add_alternative(const char* label, std::function<void()> on_click) {
    alternative_label_ = label;
    on_alternative_ = std::move(on_click);
}

void ConfirmDialog::draw() {
    const auto line_count = static_cast<double>(std::ranges::count(text_, '\n'));
    if (!begin_dialog("Confirm", title_, is_open(), em(line_count > 0 ? 27 : 21),
                      em(8 + line_count)))
        return;
    draw_scrolling_text("Dialog text", text_,
                        ImGui::GetIO().DisplaySize.y - ImGui::GetCursorScreenPos().y -
                            ImGui::GetFrameHeightWithSpacing() - em(1.5));
    ImGui::Spacing();
    std::function<void()> chosen_action;
    if (on_alternative_ && draw_button(alternative_label_, 3)) chosen_action = on_alternative_;
    if (draw_button(confirm_label_.c_str(), 2)) chosen_action = on_confirm_;
    if (draw_button("Cancel", 1) || chosen_action) cancel();
    end_dialog(is_open());
    if (chosen_action) chosen_action();  // Last, since it may throw.
}

}  // namespace flingwalk
