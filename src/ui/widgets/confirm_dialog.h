// A modal confirmation before something is lost.
#pragma once

#include <functional>
#include <string>

namespace flingwalk {

class ConfirmDialog {
public:
    /// `on_confirm` runs if the user clicks `confirm_label`.
    void open(std::string title, std::string text, std::string confirm_label,
              std::function<void()> on_confirm);
    /// Adds a second action to the open dialog.
    void add_alternative(const char* label, std::function<void()> on_click);

    void cancel() { on_confirm_ = nullptr; }
    [[nodiscard]] bool is_open() const { return on_confirm_ != nullptr; }

    /// Call once per frame, outside any window.
    void draw();

private:
    std::string title_;
    std::string text_;
    std::string confirm_label_;
    std::function<void()> on_confirm_;
    const char* alternative_label_ = "";
    std::function<void()> on_alternative_;
};

}  // namespace flingwalk
