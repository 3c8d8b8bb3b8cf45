// Text and number fields. Where the host has a native field, as a browser does, they use it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tuning/messages.h"

namespace flingwalk {

/// The width of a number's field, in font heights.
inline constexpr double field_em = 5.6;

/// `hint` shows while it is empty. Returns whether Enter was pressed in it.
bool draw_text_field(const char* hint, std::string& text, std::size_t max_bytes);

struct NumberField {
    std::string_view name;
    double value;
    std::string_view unit;
    std::string range;          ///< As text, for the host's field.
    bool should_focus = false;  ///< Typing starts at once.
    bool ignores_sign = false;
};

/// Right-aligned on the current line. Returns the typed value at Enter, Tab or a click elsewhere.
/// Esc cancels. Text that is not a number gets an error message.
[[nodiscard]] std::optional<double> draw_number_field(Messages& messages, const NumberField& field);

/// "0.12 s" or "45°".
[[nodiscard]] std::string format_with_unit(double value, std::string_view unit, int digits = 4);

}  // namespace flingwalk
