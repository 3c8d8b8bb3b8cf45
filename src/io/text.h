// String helpers.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace flingwalk {

[[nodiscard]] std::string_view trim(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view text);

/// Only A to Z change.
[[nodiscard]] std::string to_lower(std::string_view text);

/// User text for a one-line message: truncated, and with control characters replaced by spaces.
[[nodiscard]] std::string make_excerpt(std::string_view text);

/// Replaces each %XX of a URL with its byte.
[[nodiscard]] std::string decode_percent_escapes(std::string_view text);

/// Such as "a, b, and 3 more", for a `max_count` of 2.
[[nodiscard]] std::string format_list(std::span<const std::string> items, std::size_t max_count);

/// The 64-bit FNV-1a hash of `bytes`, as 16 hexadecimal digits. It is the same on every platform.
[[nodiscard]] std::string format_hash(std::string_view bytes);

/// Quoted and escaped, as in TOML, JSON and YAML. Throws `InputError` if `text` is not UTF-8.
[[nodiscard]] std::string quote_string(std::string_view text);

}  // namespace flingwalk
