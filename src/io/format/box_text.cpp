#include "io/format/box_text.h"

#include <array>
#include <set>

#include <fmt/format.h>

#include "io/file_limits.h"
#include "io/name_matching.h"
#include "io/param_text.h"

namespace flingwalk {
namespace {

constexpr double min_box_side = 0.001;  // m

void read_box_field(Box& box, std::string_view key, const toml::node& value) {
    if (key == "center") box.center = as_vec3(value, -max_coordinate, max_coordinate);
    if (key == "size") box.size = as_vec3(value, min_box_side, 2 * max_coordinate);
    if (key == "rotation") box.rotation_deg = as_vec3(value, -max_angle_deg, max_angle_deg);
    if (key == "colour" || key == "color") box.color = as_color(value);
    if (key == "solid") box.is_solid = parse_flag(as_text(value));
    if (key == "label") box.label = as_text(value);
    if (box.label.size() > max_label_bytes)
        throw InputError(
            fmt::format("must be at most {} bytes, got {}", max_label_bytes, box.label.size()));
}

Box read_box(const toml::node& node) {
    constexpr std::array<std::string_view, 7> keys{"center", "size",  "rotation", "colour",
                                                   "color",  "label", "solid"};
    if (!node.is_table()) throw InputError("expected { center = [x, y, z], size = [x, y, z] }");
    Box box;
    std::set<std::string_view> seen_keys;
    for (const auto& entry : *node.as_table()) {
        const toml::node& value = entry.second;
        const std::string_view key = keys.at(parse_choice(entry.first.str(), keys));
        read_with_location(value, "boxes." + std::string(key), [&] {
            if (!seen_keys.insert(key == "color" ? "colour" : key).second)
                throw InputError("duplicate key");
            read_box_field(box, key, value);
        });
    }
    return box;
}

}  // namespace

std::vector<Box> read_boxes(const toml::node& node) {
    if (as_array(node).size() > max_boxes)
        throw InputError(
            fmt::format("must have at most 10,000 boxes, got {}", as_array(node).size()));
    std::vector<Box> boxes;
    for (const toml::node& entry : as_array(node)) {
        boxes.push_back(read_with_location(entry, "boxes", [&] { return read_box(entry); }));
    }
    return boxes;
}

}  // namespace flingwalk
