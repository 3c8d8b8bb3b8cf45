// The dialog that copies a link, and shows it as a QR code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/panel_context.h"

namespace flingwalk {

class ShareDialog {
public:
    /// Shares the displayed values, or the recording that is playing.
    void open(const PanelContext& context);
    /// Shares only `content`. A result's verdict is copied with its link.
    void open_single(const PanelContext& context, LinkContent content);

    void close() { is_open_ = false; }
    [[nodiscard]] bool is_open() const { return is_open_; }

    /// Call once per frame, outside any window.
    void draw(const PanelContext& context);

private:
    /// One thing that the link can open.
    struct Choice {
        std::string name;
        LinkContent content;
    };

    void open_with_choices(const PanelContext& context, std::vector<Choice> choices);

    void copy_link(const PanelContext& context);
    void draw_choices(const PanelContext& context);
    void draw_url_field(const PanelContext& context);

    bool is_open_ = false;
    std::vector<Choice> choices_;
    std::size_t choice_index_ = 0;
    std::optional<bool> is_copied_;  ///< Empty until the system has answered.
    std::string typed_url_;
    std::string link_;
    std::string copied_text_;  ///< The link, after any verdict.
    /// Rows of dark modules, if the link has a URL and is short enough.
    std::vector<std::vector<bool>> qr_modules_;
};

}  // namespace flingwalk
