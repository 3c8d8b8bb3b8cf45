// Enums whose values have names in files, traces and the panel.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

/// Declares `enum class Enum`. It is a macro, so that the values and their names cannot disagree.
#define NAMED_ENUM(Enum, ...)                                      \
    enum class Enum { __VA_ARGS__ };                               \
    constexpr std::string_view get_enumerator_list(Enum /*any*/) { \
        return #__VA_ARGS__;                                       \
    }

namespace flingwalk {

template <class Enum>
inline constexpr std::size_t enum_count = 1 + std::ranges::count(get_enumerator_list(Enum{}), ',');

template <class Enum>
inline constexpr auto enum_values = [] {
    std::array<Enum, enum_count<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}();

/// Indexed by the enum's value.
template <class Enum>
inline constexpr auto enum_names = [] {
    std::array<std::string_view, enum_count<Enum>> names;
    std::string_view remaining = get_enumerator_list(Enum{});
    for (std::string_view& name : names) {
        remaining.remove_prefix(remaining.find_first_not_of(", "));
        name = remaining.substr(0, remaining.find(','));
        remaining.remove_prefix(name.size());
    }
    return names;
}();

template <class Enum>
[[nodiscard]] constexpr std::string_view get_enum_name(Enum value) {
    return enum_names<Enum>[static_cast<std::size_t>(value)];
}

}  // namespace flingwalk
