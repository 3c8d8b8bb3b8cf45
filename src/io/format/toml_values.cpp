#include "io/format/toml_values.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/file_limits.h"
#include "io/format/syntax_hints.h"
#include "io/name_matching.h"
#include "io/param_text.h"

namespace flingwalk {
namespace {

std::string_view get_line(std::string_view text, std::size_t number) {
    for (; number > 1; --number) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return trim(text.substr(0, text.find('\n')));
}

const toml::array& as_tuple(const toml::node& node, std::size_t size) {
    const toml::array* numbers = node.as_array();
    if (numbers == nullptr || numbers->size() != size)
        throw InputError(fmt::format("expected an array of {} numbers", size));
    return *numbers;
}

}  // namespace

TomlNodeError::TomlNodeError(const toml::node& node, std::string_view key, std::string_view message)
    : std::runtime_error(fmt::format("{}: {}{}{}", node.source().begin.line, make_excerpt(key),
                                     key.empty() ? "" : ": ", message)) {}

toml::table parse_toml(std::string_view text, std::string_view name) {
    validate_toml_size(text, name);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        // UTF-16 is full of zero bytes. The line is omitted, since it would be unreadable.
        if (!is_utf8(text) || text.find('\0') != std::string_view::npos)
            throw InputError(fmt::format("{}: the file is not UTF-8 text; save it as UTF-8", name));
        const std::string_view line_text = get_line(text, line);
        throw InputError(fmt::format(
            "{}:{}: {}{}{}", name, line, make_excerpt(line_text), line_text.empty() ? "" : ": ",
            get_syntax_hint(line_text).value_or(std::string(error.description()))));
    }
}

std::string as_text(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* flag = node.as_boolean()) return fmt::format("{}", flag->get());
    if (const auto* integer = node.as_integer()) return fmt::format("{}", integer->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    throw InputError("expected a number, a boolean or a string");
}

double as_number(const toml::node& node, double min, double max) {
    const auto number = node.is_number() ? node.value<double>() : std::nullopt;
    return validate_range(number ? *number : parse_number(as_text(node)), min, max);
}

const toml::array& as_array(const toml::node& node) {
    if (const toml::array* list = node.as_array()) return *list;
    throw InputError("expected an array in [ ]");
}

Vec2 as_vec2(const toml::node& node, double min, double max) {
    const toml::array& numbers = as_tuple(node, 2);
    return {as_number(numbers[0], min, max), as_number(numbers[1], min, max)};
}

Vec3 as_vec3(const toml::node& node, double min, double max) {
    const toml::array& numbers = as_tuple(node, 3);
    return {as_number(numbers[0], min, max), as_number(numbers[1], min, max),
            as_number(numbers[2], min, max)};
}

std::uint32_t as_color(const toml::node& node) {
    const std::string text = as_text(node);
    std::string_view digits = trim(text);
    if (digits.starts_with('#')) digits.remove_prefix(1);
    if (!node.is_string() || digits.size() != 6 ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        throw InputError(fmt::format(R"(expected a color in quotes, such as "#b3c7e6", got {})",
                                     make_excerpt(text)));
    return static_cast<std::uint32_t>(std::stoul(std::string(digits), nullptr, 16));
}

Micros as_time(const toml::node& node) {
    const double milliseconds = as_number(node, -HUGE_VAL, HUGE_VAL);
    if (milliseconds < 0 || milliseconds * 1000 > max_duration) {
        throw InputError(
            fmt::format("must be from 0 to 3600000 ms (one hour), got {} ms", milliseconds));
    }
    return std::llround(milliseconds * 1000);
}

Assignment as_assignment(const ParamInfo& info, const toml::node& node) {
    return {&info, parse_value(info, as_text(node))};
}

}  // namespace flingwalk
