// Matches names as people type them: in any case, with or without underscores, and with typos.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/param_table.h"
#include "io/text.h"

namespace flingwalk {

using Names = std::span<const std::string_view>;

/// Lower case, without underscores. Two names match if these are equal.
[[nodiscard]] std::string normalize_name(std::string_view name);

/// `normalize_name`, also without the `m_` prefix of Unity's serialized fields.
[[nodiscard]] std::string normalize_field_name(std::string_view name);

[[nodiscard]] std::optional<std::size_t> find_name(std::string_view name, Names names);

/// The index of `name` in `names`. Otherwise throws `InputError` with the allowed names.
[[nodiscard]] std::size_t parse_choice(std::string_view name, Names names);

template <class Enum>
[[nodiscard]] Enum parse_choice(std::string_view name) {
    return static_cast<Enum>(parse_choice(name, enum_names<Enum>));
}

/// The parameter that `name` refers to. Otherwise throws `InputError`, which suggests a similar
/// parameter or one of `non_param_keys`.
[[nodiscard]] const ParamInfo& find_param(std::string_view name, Names non_param_keys = {});

}  // namespace flingwalk
