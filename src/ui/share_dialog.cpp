#include "ui/share_dialog.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <fmt/format.h>
#include <qrcodegen.hpp>

#include "io/format/link.h"
#include "io/name_matching.h"
#include "io/view_fields.h"
#include "tuning/metrics/equivalents.h"
#include "ui/activity_views.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

/// A denser QR code cannot be scanned from a screen.
constexpr std::size_t max_qr_link_length = 1000;

std::vector<std::vector<bool>> encode_qr_code(const std::string& link) {
    if (link.size() > max_qr_link_length) return {};
    const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
    std::vector<std::vector<bool>> rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) rows[y].push_back(code.getModule(x, y));
    }
    return rows;
}

void draw_qr_code(const std::vector<std::vector<bool>>& rows, double available_size) {
    constexpr int margin = 4;  // Modules.
    const auto module_count = static_cast<int>(rows.size());
    const double module_size =
        std::max(std::floor(available_size / (module_count + 2 * margin)), 2.0);
    const Vec2 total_size{module_size * (module_count + 2 * margin)};
    const Vec2 corner = glm::round(to_vec2(ImGui::GetCursorScreenPos()) +
                                   Vec2{std::max(available_size - total_size.x, 0.0) / 2, 0});
    ImGui::Dummy(to_imgui(Vec2{std::max(available_size, total_size.x), total_size.y}));

    if (rows.empty()) return;
    ImDrawList& draw_list = *ImGui::GetWindowDrawList();
    draw_list.AddRectFilled(to_imgui(corner), to_imgui(corner + total_size), IM_COL32_WHITE);
    for (int y = 0; y < module_count; ++y) {
        for (int x = 0; x < module_count; ++x) {
            const Vec2 position = corner + Vec2{x + margin, y + margin} * module_size;
            if (rows[y][x])
                draw_list.AddRectFilled(to_imgui(position), to_imgui(position + module_size),
                                        IM_COL32_BLACK);
        }
    }
}

/// More digits would only make the link longer.
InitialState round_start(const InitialState& exact) {
    InitialState start{.view = exact.view,
                       .character = glm::round(exact.character * 100.0) / 100.0,
                       .facing_deg = std::round(exact.facing_deg),
                       .object = glm::round(exact.object * 10.0) / 10.0};
    start.view.focus = glm::round(start.view.focus * 10.0) / 10.0;
    for (const ViewField& field : view_fields)
        start.view.*field.member = std::round(start.view.*field.member * 100) / 100;
    start.focus_height = std::round(exact.focus_height * 100) / 100;
    return clamp_to_file_limits(start);
}

/// From the start, where the character and the course are in view.
Recording make_recording(const AppState& app_state, const Params& params,
                         const std::optional<Params>& baseline) {
    return {.params = params,
            .start = round_start(app_state.get_simulation().get_world().start),
            .boxes = app_state.get_simulation().get_scene()->boxes,
            .baseline = baseline};
}

const std::string& get_web_url(const PanelContext& context) {
    const bool uses_host_url = context.host.is_browser || context.preferences.web_url.empty();
    return uses_host_url ? context.host.web_url : context.preferences.web_url;
}

}  // namespace

void ShareDialog::open(const PanelContext& context) {
    AppState& app_state = context.app_state;
    const Recording values =
        make_recording(app_state, app_state.get_params(), app_state.get_baseline());
    std::vector<Choice> choices;
    if (const auto recording = get_activity_views(app_state).get_shared_recording)
        choices.push_back({"this recording", {recording()}});
    choices.push_back({"these values", {values}});
    choices.back().content.recording.start = round_start(
        capture_initial_state(app_state.make_snapshot().rig, app_state.make_snapshot().mover));
    choices.push_back({"a blind test", {values, FileKind::blind_test}});
    for (const ParamInfo* search_param :
         {&get_glide_param(app_state.get_params()), &get_param("move.rotation_smooth_time")})
        choices.push_back({search_param->group == ParamGroup::fling ? "Find by feel: the glide"
                                                                    : "Find by feel: the turn",
                           {make_recording(app_state, app_state.get_params(), std::nullopt),
                            FileKind::value_search, search_param}});
    if (app_state.recordings.get_selected() != nullptr && !app_state.is_recording())
        choices.push_back({"the selected recording", {*app_state.recordings.get_selected()}});
    if (const auto& result = app_state.get_last_result())
        choices.push_back({"your last result", result->to_link_content()});
    open_with_choices(context, std::move(choices));
}

void ShareDialog::open_single(const PanelContext& context, LinkContent content) {
    open_with_choices(context, {{"", std::move(content)}});
}

void ShareDialog::open_with_choices(const PanelContext& context, std::vector<Choice> choices) {
    is_open_ = true;
    choices_ = std::move(choices);
    choice_index_ = 0;
    typed_url_ = get_web_url(context);
    copy_link(context);
}

void ShareDialog::copy_link(const PanelContext& context) {
    const LinkContent& content = choices_.at(choice_index_).content;
    const Recording& recording = content.recording;
    const bool has_equal_sides =
        content.kind == FileKind::blind_test &&
        get_effective_differences(recording.params, recording.baseline.value_or(recording.params))
            .empty();
    link_ = has_equal_sides ? "" : format_link(get_web_url(context), content);
    copied_text_ = content.verdict.empty() ? link_ : content.verdict + ' ' + link_;
    qr_modules_.clear();
    is_copied_.reset();
    if (has_equal_sides) return;
    if (!get_web_url(context).empty()) qr_modules_ = encode_qr_code(link_);
    context.host.copy(copied_text_, [this](bool is_copied) { is_copied_ = is_copied; });
}

void ShareDialog::draw_url_field(const PanelContext& context) {
    ImGui::SetNextItemWidth(-em(4.4));
    const bool entered = draw_text_field("Your page's address", typed_url_, 1000);
    const bool is_valid_url =
        trim(typed_url_).empty() || typed_url_.find("://") != std::string::npos;
    ImGui::SameLine();
    if (!draw_button("Use", 1, "",
                     get_button_style(is_valid_url && typed_url_ != get_web_url(context))) &&
        !(entered && is_valid_url))
        return;
    context.preferences.web_url = trim(typed_url_);
    copy_link(context);
}

/// The buttons come first, so that they do not move when the text changes.
void ShareDialog::draw_choices(const PanelContext& context) {
    if (draw_button("Close", 1)) close();
    if (choices_.size() > 1) {
        std::vector<std::string> names;
        for (const Choice& choice : choices_) names.push_back(choice.name);
        ImGui::AlignTextToFramePadding();
        draw_text("It opens");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        if (const auto picked = draw_dropdown("What the link opens", names[choice_index_], names)) {
            choice_index_ = *picked;
            copy_link(context);
        }
    }
    if (!context.host.is_browser) draw_url_field(context);

    if (link_.empty())
        return draw_wrapped_text(
            "Nothing is copied. A blind test needs two sides that differ: press Compare, and "
            "change a value.",
            palette::warning);
    if (is_copied_ == true)
        draw_wrapped_text(
            copied_text_ == link_ ? "The link is copied." : "The result is copied, with a link.",
            palette::text);
    if (context.app_state.get_simulation().get_scene()->map_image)
        draw_wrapped_text("It does not carry your map image.");
    if (is_copied_ == false)
        draw_wrapped_text("The system would not let it be copied.", palette::warning);
    if (is_copied_ == false && context.host.ask_for_text && draw_button("Show the link", 1))
        context.host.ask_for_text({.name = "Copy this link", .text = copied_text_},
                                  [](const TypedText& /*unused*/) {});
    if (get_web_url(context).empty()) {
        draw_wrapped_text(
            "Any Flingwalk opens it by paste. For phones, publish the page as docs/sharing.md "
            "says, and type its address above.");
    } else if (qr_modules_.empty()) {
        draw_wrapped_text(
            fmt::format("At {} characters, it is too long for a QR code.", link_.size()),
            palette::warning);
    }
}

void ShareDialog::draw(const PanelContext& context) {
    // In a short window, the QR code is beside the controls.
    const Vec2 window_size = to_vec2(ImGui::GetIO().DisplaySize);
    const bool is_short = window_size.y < em(34 + dialog_title_em) && window_size.x > window_size.y;
    const double qr_size = std::min<double>(
        em(20), std::min<double>(window_size.x, window_size.y - em(dialog_title_em)) - em(3));
    if (!begin_dialog("Share", "Share a link", is_open_, qr_size + em(is_short ? 19 : 1.5),
                      qr_size + em(is_short ? 1.5 : 10)))
        return;
    if (is_short) {
        draw_qr_code(qr_modules_, qr_size);
        ImGui::SameLine();
    }
    ImGui::BeginGroup();
    draw_choices(context);
    ImGui::EndGroup();
    if (!is_short && !qr_modules_.empty()) draw_qr_code(qr_modules_, qr_size);
    end_dialog(is_open_);
}

}  // namespace flingwalk
