#include "ui/widgets/param_widgets.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/param_text.h"
#include "io/unity_fields.h"
#include "ui/widgets/fields.h"

namespace flingwalk {
namespace {

std::string_view get_display_unit(const ParamInfo& info) {
    if (info.unit == "1/s") return "per s";
    if (info.unit == "points") return "pt";
    if (info.unit == "points/s") return "pt/s";
    return info.unit == "°/point" ? "°/pt" : info.unit;
}

std::string format_help(const ParamInfo& info) {
    return fmt::format("{}\n\n{}, {} by default.", info.help, info.key,
                       format_display_value(info, info.get_default()));
}

void draw_param_tooltip(const ParamInfo& info) {
    if (ImGui::IsItemHovered()) draw_tooltip(format_help(info));
}

std::string describe_range(SliderScale scale, std::string_view unit) {
    return fmt::format("from {} to {}", format_with_unit(scale.min, ""),
                       format_with_unit(scale.max, unit));
}

void reserve_field_width() {
    ImGui::SetNextItemWidth(-em(field_em) - ImGui::GetStyle().ItemSpacing.x);
}

/// Calls `set` with a typed number, clamped to `scale`. Returns whether one was typed.
bool draw_clamped_field(AppState& app_state, NumberField field, SliderScale scale,
                        const std::function<void(double)>& set) {
    field.range = describe_range(scale, field.unit);
    std::optional<double> typed = draw_number_field(app_state.messages, field);
    if (!typed) return false;
    if (field.ignores_sign && scale.max < 0) typed = -*typed;
    const double value = std::clamp(*typed, scale.min, scale.max);
    app_state.end_edit();
    set(value);
    app_state.end_edit();
    if (value != *typed)
        app_state.messages.show_error(
            fmt::format("{} must be {}, got {}. It is set to {}.", field.name, field.range,
                        format_with_unit(*typed, ""), format_with_unit(value, field.unit)));
    return true;
}

bool draw_param_field(AppState& app_state, const ParamInfo& info, std::string_view name,
                      bool should_focus) {
    const bool was_typed = draw_clamped_field(app_state,
                                              {.name = name,
                                               .value = info.get(app_state.get_params()),
                                               .unit = get_display_unit(info),
                                               .should_focus = should_focus,
                                               .ignores_sign = remove_unity_sign(info, -1) > 0},
                                              {info.min, info.max}, [&](double value) {
                                                  app_state.apply_edit({&info, value});
                                              });
    draw_param_tooltip(info);
    return was_typed;
}

void draw_flag_checkbox(AppState& app_state, const ParamInfo& info) {
    bool is_on = info.get(app_state.get_params()) != 0;
    if (ImGui::Checkbox("##value", &is_on)) app_state.apply_edit({&info, is_on ? 1.0 : 0.0});
    register_item(info.key);
}

void draw_choice_dropdown(AppState& app_state, const ParamInfo& info) {
    std::vector<std::string> choices;
    for (std::size_t index = 0; index < info.field.choices.size(); ++index)
        choices.push_back(format_display_value(info, static_cast<double>(index)));
    if (const auto picked = draw_dropdown(
            info.key, format_display_value(info, info.get(app_state.get_params())), choices))
        app_state.apply_edit({&info, static_cast<double>(*picked)});
}

void bind_wide_slider(const SliderBindingFactory& binding) {
    get_widget_state().wide_binding = binding;
    get_widget_state().was_wide_binding_used = false;
    get_widget_state().was_row_tapped = true;
}

void draw_bound_slider(const SliderBinding& binding, std::string_view text) {
    if (const auto fraction =
            draw_slider(binding.get_widget_name(), binding.scale.to_fraction(binding.value), text))
        binding.set(binding.scale.to_value(*fraction));
}

/// Returns whether it was Ctrl+clicked.
bool draw_row_slider(AppState& app_state, const SliderBindingFactory& make_binding) {
    const SliderBinding binding = make_binding(app_state);
    if (!is_touch()) {
        draw_bound_slider(binding, {});
    } else if (draw_gauge(binding.get_widget_name(), binding.scale.to_fraction(binding.value))) {
        bind_wide_slider(make_binding);
    }
    if (binding.param != nullptr) draw_param_tooltip(*binding.param);
    return ImGui::IsItemDeactivated() && ImGui::GetIO().KeyCtrl;
}

/// Returns whether it was clicked.
bool draw_row_label(std::string_view label, bool is_changed) {
    const bool clicked = ImGui::InvisibleButton(
        "##label", to_imgui(Vec2{get_text_width(label), ImGui::GetFrameHeight()}));
    ImGui::GetWindowDrawList()->AddText(
        to_imgui(to_vec2(ImGui::GetItemRectMin()) + Vec2{0, ImGui::GetStyle().FramePadding.y}),
        pack_color(is_changed ? palette::live : palette::text), label.data(),
        label.data() + label.size());
    return clicked;
}

void draw_param_label(AppState& app_state, const ParamInfo& info, std::string_view label) {
    const double reset_value = app_state.get_reset_value(info);
    const bool is_changed = info.get(app_state.get_params()) != reset_value;
    const bool clicked = draw_row_label(label, is_changed);
    register_item(fmt::format("Label of {}", info.key));
    const bool can_reset = is_changed && !is_touch();
    if (ImGui::IsItemHovered()) {
        std::string help = format_help(info);
        if (reset_value != info.get_default())
            help += fmt::format(" Your game has {}.", format_display_value(info, reset_value));
        draw_tooltip(help + (can_reset ? " Press to reset it." : ""));
    }
    if (clicked && can_reset) app_state.commit_edit(make_values_patch({{&info, reset_value}}));
    if (clicked && is_touch() && info.field.kind == ParamKind::number)
        bind_wide_slider(make_param_binding_factory(info));
}

void set_metric(AppState& app_state, const Metric& metric, double target) {
    if (target < 0)
        return app_state.messages.show_error(fmt::format("\"{}\" must be at least 0, got {}.",
                                                         metric.label,
                                                         format_with_unit(target, metric.unit)));
    std::vector<Assignment> values = metric.solve(target);
    auto& [limiting_param, value] = values.back();
    value = std::isnan(value)
                ? limiting_param->min
                : round_to_digits(std::clamp(value, limiting_param->min, limiting_param->max));
    app_state.commit_edit(make_values_patch(values));

    const double reached = metric.evaluate(app_state.get_params());
    if (std::abs(reached - target) <= 0.01 * target) return;
    app_state.messages.show_error(
        fmt::format("The nearest possible value is {}. {} is set to {}, and must be {}.",
                    format_with_unit(reached, metric.unit), limiting_param->get_title(),
                    format_with_unit(value, get_display_unit(*limiting_param)),
                    describe_range({limiting_param->min, limiting_param->max},
                                   get_display_unit(*limiting_param))));
}

}  // namespace

SliderBinding make_param_binding(AppState& app_state, const ParamInfo& info) {
    return {.label = std::string(info.get_title()),
            .value = info.get(app_state.get_params()),
            .default_value = app_state.get_reset_value(info),
            .scale = get_slider_scale(info),
            .unit = get_display_unit(info),
            .set =
                [&app_state, &info](double value) {
                    app_state.apply_edit({&info, value});
                },
            .param = &info,
            .is_used = info.is_used(app_state.get_params())};
}

SliderBindingFactory make_param_binding_factory(const ParamInfo& info) {
    return [&info](AppState& app_state) { return make_param_binding(app_state, info); };
}

void draw_wide_slider(const SliderBinding& binding) {
    draw_bound_slider(binding,
                      fmt::format("{} {}", binding.label,
                                  format_with_unit(binding.displayed_value.value_or(binding.value),
                                                   binding.unit)));
}

std::string describe_main_value(const ParamInfo& info, const Params& params,
                                std::string_view unit) {
    if (info.is_used(params)) return format_with_unit(info.get(params), unit);
    const ParamInfo& curve = get_param("pan.curve");
    return format_display_value(curve, curve.get(params));
}

bool draw_main_slider(AppState& app_state, const ParamInfo& info, const char* effect) {
    const IdScope id(info.key);
    draw_param_label(app_state, info, info.get_title());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    const auto baseline = app_state.get_baseline();
    const std::string annotation =
        baseline ? "vs " + describe_main_value(info, *baseline, "") : effect;
    if (get_text_width(annotation) + ImGui::GetStyle().ItemSpacing.x <=
        ImGui::GetContentRegionAvail().x - em(field_em))
        ImGui::TextColored(to_imgui(baseline ? palette::baseline : palette::muted), "%s",
                           annotation.c_str());

    // The field comes before the slider, so a Ctrl+click reaches it in the next frame.
    bool& was_clicked = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("ctrl-clicked"));
    const bool was_typed =
        draw_param_field(app_state, info, info.get_title(), std::exchange(was_clicked, false));
    ImGui::SetNextItemWidth(-1);
    if (draw_row_slider(app_state, make_param_binding_factory(info)))
        ImGui::GetStateStorage()->SetBool(ImGui::GetID("ctrl-clicked"), true);
    return was_typed;
}

void draw_param_row(AppState& app_state, const ParamInfo& info) {
    const IdScope id(info.key);
    draw_param_label(app_state, info, info.label);
    move_to_second_column();
    if (info.field.kind == ParamKind::number) {
        reserve_field_width();
        draw_param_field(app_state, info, info.label,
                         draw_row_slider(app_state, make_param_binding_factory(info)));
        return;
    }
    ImGui::SetNextItemWidth(-1);
    if (info.field.kind == ParamKind::choice) draw_choice_dropdown(app_state, info);
    if (info.field.kind == ParamKind::flag) draw_flag_checkbox(app_state, info);
    draw_param_tooltip(info);
}

void draw_param_rows(AppState& app_state, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (get_param(key).is_used(app_state.get_params()))
            draw_param_row(app_state, get_param(key));
    }
}

void draw_imported_field_row(AppState& app_state, const ImportedField& field) {
    const ParamInfo& info = *field.param;
    const auto make_binding = [field](AppState& state) {
        SliderBinding binding = make_param_binding(state, *field.param);
        binding.label = field.label;
        binding.displayed_value = field.to_unity_value(binding.value);
        if (std::abs(field.factor) != 1) binding.unit = "";  // It is in the Transform's scale.
        return binding;
    };
    const SliderBinding binding = make_binding(app_state);
    const bool is_tuned = field.is_tuned(app_state.get_params());
    const IdScope id(info.key);
    draw_wrapped_text(field.label, is_tuned ? palette::live : palette::text);
    register_item("Heading of " + field.label);
    const std::string game_value = "game " + format_display_number(field.unity_value, 7);
    align_right(static_cast<float>(get_text_width(game_value)));
    ImGui::TextColored(to_imgui(palette::baseline), "%s", game_value.c_str());

    const auto [min, max] =
        std::minmax({field.to_unity_value(info.min), field.to_unity_value(info.max)});
    if (!field.is_in_range())
        return draw_wrapped_text(fmt::format("Not imported or applied: it must be {}.",
                                             describe_range({min, max}, binding.unit)),
                                 palette::warning);

    if (draw_sized_button("Revert", em(3.6), "Returns to the game's value.",
                          get_button_style(is_tuned)))
        app_state.commit_edit(make_values_patch({{&info, field.get_param_value()}}));
    register_item(fmt::format("Revert button of {}", info.key));
    ImGui::SameLine();
    if (info.field.kind == ParamKind::flag) return draw_flag_checkbox(app_state, info);
    reserve_field_width();
    const bool should_focus = draw_row_slider(app_state, make_binding);
    draw_clamped_field(app_state,
                       {.name = field.label,
                        .value = field.to_unity_value(binding.value),
                        .unit = binding.unit,
                        .should_focus = should_focus,
                        .ignores_sign = field.factor < 0},
                       {min, max}, [&](double unity_value) {
                           ImportedField typed = field;
                           typed.unity_value = unity_value;
                           binding.set(std::clamp(typed.get_param_value(), info.min, info.max));
                       });
}

void draw_number_row(AppState& app_state, const SliderBindingFactory& make_binding) {
    const SliderBinding binding = make_binding(app_state);
    const IdScope id(binding.label);
    if (draw_row_label(binding.label, false) && is_touch()) bind_wide_slider(make_binding);
    move_to_second_column();
    reserve_field_width();
    draw_row_slider(app_state, make_binding);
    draw_clamped_field(app_state, {binding.label, binding.value, binding.unit}, binding.scale,
                       binding.set);
}

void draw_metric_row(AppState& app_state, const Metric& metric) {
    ImGui::AlignTextToFramePadding();
    draw_text(metric.prefix + metric.label);
    if (const auto baseline = app_state.get_baseline()) {
        const std::string annotation =
            "vs " + (metric.param != nullptr && !metric.param->is_used(*baseline)
                         ? describe_main_value(*metric.param, *baseline, "")
                         : format_with_unit(metric.evaluate(*baseline), "", 3));
        ImGui::SameLine();
        if (get_text_width(annotation) < ImGui::GetContentRegionAvail().x - em(field_em))
            ImGui::TextColored(to_imgui(palette::baseline), "%s", annotation.c_str());
    }
    const auto typed = draw_number_field(
        app_state.messages,
        {metric.label, std::round(metric.evaluate(app_state.get_params()) * 1000) / 1000,
         metric.unit});
    if (ImGui::IsItemHovered())
        draw_tooltip(fmt::format("{}\nType the result that you want.", metric.help));
    if (typed) set_metric(app_state, metric, *typed);
}

}  // namespace flingwalk
