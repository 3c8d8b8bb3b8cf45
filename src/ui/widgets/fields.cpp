#include "ui/widgets/fields.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/errors.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "motion/glide.h"
#include "ui/widgets/wide_code_points.h"
#include "ui/widgets/widgets.h"

namespace flingwalk {
namespace {

/// Looks like a field, and opens the host's when it is clicked. Returns the host's result.
std::optional<TypedText> draw_host_field(TextRequest request, bool should_open) {
    WidgetState& state = get_widget_state();
    const ImGuiID id = ImGui::GetID("##field");
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(ImGuiCol_FrameBg));
    should_open = ImGui::Button("##field", {ImGui::CalcItemWidth(), 0}) || should_open;
    ImGui::PopStyleColor();
    draw_item_label(request.text.empty() ? request.name : request.text,
                    request.text.empty() ? palette::muted : palette::text);
    if (should_open) {
        request.field_min = to_vec2(ImGui::GetItemRectMin());
        request.field_max = to_vec2(ImGui::GetItemRectMax());
        state.host.ask_for_text(
            request, [&state, id](const TypedText& typed) { state.host_results[id] = typed; });
    }
    const auto answer = state.host_results.extract(id);
    return answer ? std::optional(answer.mapped()) : std::nullopt;
}

/// Returns whether Enter was pressed.
bool draw_imgui_field(const char* hint, std::string& text, std::size_t max_bytes,
                      ImGuiInputTextFlags flags) {
    std::string buffer = split_wide_code_points(text);
    buffer.resize(std::max(max_bytes, buffer.size()) + 1);
    const bool entered = ImGui::InputTextWithHint("##field", hint, buffer.data(), buffer.size(),
                                                  flags | ImGuiInputTextFlags_EnterReturnsTrue);
    text = join_wide_code_points(buffer.substr(0, buffer.find('\0')));
    return entered;
}

/// Returns the text once typing has ended, if it has changed.
std::optional<std::string> draw_imgui_number_field(const std::string& display_text,
                                                   bool should_open) {
    constexpr std::size_t max_bytes = 31;
    std::map<ImGuiID, TextEdit>& edits = get_widget_state().text_edits;
    const ImGuiID id = ImGui::GetID("##field");
    auto stored = edits.extract(id);
    TextEdit edit = stored ? stored.mapped() : TextEdit{display_text, display_text};
    if (should_open) ImGui::SetKeyboardFocusHere();
    draw_imgui_field("", edit.text, max_bytes, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) edits[id] = edit;
    return !ImGui::IsItemActive() && edit.text != edit.initial_text ? std::optional(edit.text)
                                                                    : std::nullopt;
}

}  // namespace

std::string format_with_unit(double value, std::string_view unit, int digits) {
    if (value == infinity) return "never";
    return fmt::format("{}{}{}", format_display_number(value, digits),
                       unit.empty() || unit == "°" ? "" : " ", unit);
}

bool draw_text_field(const char* hint, std::string& text, std::size_t max_bytes) {
    const IdScope id(hint);
    bool entered = false;
    if (!get_widget_state().host.ask_for_text) {
        entered = draw_imgui_field(hint, text, max_bytes, ImGuiInputTextFlags_None);
    } else if (const auto typed = draw_host_field(
                   {.name = hint, .text = text, .max_length = max_bytes / 2}, false)) {
        text = typed->text;
        entered = typed->is_entered;
    }
    register_item(hint);
    return entered;
}

std::optional<double> draw_number_field(Messages& messages, const NumberField& field) {
    const IdScope id(field.name);
    align_right(em(field_em));
    ImGui::SetNextItemWidth(em(field_em));
    std::string display_text = format_with_unit(field.value, field.unit);
    for (const std::string& shorter :
         {format_with_unit(field.value, ""), fmt::format("{:.2g}", field.value)}) {
        if (get_text_width(display_text) > em(field_em) - 2 * ImGui::GetStyle().FramePadding.x)
            display_text = shorter;
    }

    std::optional<std::string> typed;
    if (!get_widget_state().host.ask_for_text) {
        typed = draw_imgui_number_field(display_text, field.should_focus);
    } else if (const auto answer = draw_host_field({.name = std::string(field.name),
                                                    .text = display_text,
                                                    .range = field.range,
                                                    .is_number = true},
                                                   field.should_focus)) {
        typed = answer->text;
    }
    register_item(field.name);
    if (!typed || trim(*typed).empty()) return std::nullopt;

    std::string_view digits = trim(*typed);
    if (digits.ends_with(field.unit)) digits.remove_suffix(field.unit.size());
    try {
        const double number = parse_number(digits);
        if (std::isfinite(number)) return field.ignores_sign ? std::abs(number) : number;
        messages.show_error(fmt::format("{} must be a finite number, got {}.", field.name, number));
    } catch (const InputError& error) {
        messages.show_error(fmt::format("{}: {}", field.name, error.what()));
    }
    return std::nullopt;
}

}  // namespace flingwalk
