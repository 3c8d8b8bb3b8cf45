// Reads single TOML values leniently, and reports the location of an invalid one.
#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "io/errors.h"
#include "io/format/tuning_file.h"
#include "sim/event.h"

namespace flingwalk {

/// An error with a line and a key, but no file name yet.
struct TomlNodeError : std::runtime_error {
    TomlNodeError(const toml::node& node, std::string_view key, std::string_view message);
};

/// Calls `read`, and adds the line of `node` and `key` to any `InputError` that it throws.
template <class Read>
auto read_with_location(const toml::node& node, std::string_view key, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw TomlNodeError(node, key, error.what());
    }
}

[[nodiscard]] toml::table parse_toml(std::string_view text, std::string_view name);

/// A string, or a number or boolean converted to one.
[[nodiscard]] std::string as_text(const toml::node& node);

[[nodiscard]] double as_number(const toml::node& node, double min, double max);
[[nodiscard]] const toml::array& as_array(const toml::node& node);
[[nodiscard]] Vec2 as_vec2(const toml::node& node, double min, double max);
[[nodiscard]] Vec3 as_vec3(const toml::node& node, double min, double max);

/// From "#rrggbb" to 0xRRGGBB.
[[nodiscard]] std::uint32_t as_color(const toml::node& node);

/// From milliseconds.
[[nodiscard]] Micros as_time(const toml::node& node);

[[nodiscard]] Assignment as_assignment(const ParamInfo& info, const toml::node& node);

/// Reads `[[milliseconds, name, arguments...], ...]` into both of the file's event lists.
void read_events(const toml::node& node, TuningFile& file);

}  // namespace flingwalk
