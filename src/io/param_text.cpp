#include "io/param_text.h"

#include <cstdlib>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/errors.h"
#include "io/name_matching.h"
#include "io/unity_fields.h"

namespace flingwalk {
namespace {

constexpr std::array<std::string_view, 4> flag_names{"false", "true", "0", "1"};

std::string_view strip_quotes(std::string_view text) {
    const bool is_quoted = text.size() >= 2 && text.front() == text.back() &&
                           (text.front() == '"' || text.front() == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

double parse_number(std::string_view text) {
    // Not `from_chars`, which libc++ lacks for doubles. The program never leaves the C locale.
    const std::string digits(trim(text));
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    const std::string_view suffix = std::string_view(digits).substr(end - digits.data());
    const bool is_decimal = end != digits.data() && digits.find_first_of("xX") == std::string::npos;
    if (is_decimal && (suffix.empty() || suffix == "f" || suffix == "F")) return value;
    const bool has_comma = text.find(',') != std::string_view::npos;
    throw InputError(fmt::format("expected a number, got \"{}\"{}", make_excerpt(text),
                                 has_comma ? "; write it with a decimal point and no commas" : ""));
}

double round_to_digits(double value, int digits) {
    return std::abs(value) < 1e-30 ? 0 : parse_number(fmt::format("{:.{}g}", value, digits));
}

double validate_range(double value, double min, double max) {
    if (value >= min && value <= max) return value;
    throw InputError(fmt::format("must be from {1} to {2}, got {0}", value, min, max));
}

bool parse_flag(std::string_view text) {
    return parse_choice(text, flag_names) % 2 == 1;
}

double parse_value(const ParamInfo& info, std::string_view text) {
    if (info.field.kind == ParamKind::flag) return parse_flag(text) ? 1 : 0;
    if (info.field.kind == ParamKind::choice)
        return static_cast<double>(parse_choice(text, info.field.choices));
    return validate_range(remove_unity_sign(info, parse_number(text)), info.min, info.max);
}

Assignment parse_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw InputError(fmt::format("expected KEY=VALUE, got \"{}\"", make_excerpt(text)));
    const ParamInfo& info = find_param(trim(text.substr(0, equals)));
    return {&info, parse_value(info, strip_quotes(trim(text.substr(equals + 1))))};
}

std::string format_value(const ParamInfo& info, double value) {
    if (info.field.kind == ParamKind::number) return fmt::format("{}", value);
    const auto index = static_cast<std::size_t>(value);
    return std::string(info.field.kind == ParamKind::flag ? flag_names.at(index)
                                                          : info.field.choices[index]);
}

std::string format_display_number(double value, int digits) {
    const double magnitude = std::abs(value);
    if (magnitude == 0 || !(magnitude >= 1e-12 && magnitude < 1e12))
        return fmt::format("{:.{}g}", value + 0.0, digits);
    const int decimals =
        std::max(digits - 1 - static_cast<int>(std::floor(std::log10(magnitude))), 0);
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string format_display_value(const ParamInfo& info, double value) {
    if (info.field.kind == ParamKind::number) return format_display_number(value);
    if (info.field.kind == ParamKind::flag) return value != 0 ? "on" : "off";
    static const std::map<std::string, std::string> display_names{
        {"cam", "the camera"},
        {"obj", "an object"},
        {"refined", "refined (fixed)"},
        {"classic", "classic (original)"}};
    const std::string name = format_value(info, value);
    return display_names.contains(name) ? display_names.at(name) : name;
}

std::string format_range(const ParamInfo& info) {
    if (info.field.kind == ParamKind::flag) return "true, false";
    if (info.field.kind == ParamKind::choice)
        return fmt::format("{}", fmt::join(info.field.choices, ", "));
    return fmt::format("{} to {}", info.min, info.max);
}

void validate_zoom_limits(std::span<const Assignment> values,
                          std::span<const Assignment> baseline) {
    CameraParams limits;
    for (const std::span<const Assignment> assignments : {values, baseline}) {
        for (const auto& [info, value] : assignments) {
            if (info->key == "camera.min_distance") limits.min_distance = value;
            if (info->key == "camera.max_distance") limits.max_distance = value;
        }
        if (limits.min_distance > limits.max_distance)
            throw InputError(
                fmt::format("camera.min_distance ({}) must not exceed camera.max_distance ({})",
                            limits.min_distance, limits.max_distance));
    }
}

}  // namespace flingwalk
