#include "io/format/builtin.h"

#include <string>
#include <utility>

#include "embedded/embedded.h"
#include "io/format/box_text.h"
#include "io/format/toml_values.h"
#include "sim/town.h"

namespace flingwalk {
namespace {

TuningFile load_builtin_file(const std::string& path) {
    return parse_tuning_file(get_embedded_file(path), path);
}

/// Keys are [phase, x, y, z].
std::vector<Keyframe> read_keys(const toml::table& clip, std::string_view name) {
    std::vector<Keyframe> keys;
    if (!clip.contains(name)) return {{0, Vec3{0}}, {1, Vec3{0}}};
    for (const toml::node& key : as_array(clip.at(name))) {
        const auto read_number = [&](std::size_t index) {
            return as_number(as_array(key).at(index), -360, 360);
        };
        keys.push_back({read_number(0), {read_number(1), read_number(2), read_number(3)}});
    }
    return keys;
}

Clip read_clip(const toml::table& clips, std::string_view name) {
    const toml::table& clip = clips.at(name).ref<toml::table>();
    const auto read_curve = [&](std::string_view part) {
        return AnimationCurve(read_keys(clip, part), clip["loops"].value_or(false));
    };
    return {.duration_s = as_number(clip.at("duration_s"), 0.01, 60),
            .root = read_curve("root"),
            .body = read_curve("body"),
            .tilt = read_curve("tilt"),
            .hands = {read_curve("left_hand"), read_curve("right_hand")},
            .feet = {read_curve("left_foot"), read_curve("right_foot")}};
}

Clips read_clips() {
    const toml::table clips =
        parse_toml(get_embedded_file("assets/clips.toml"), "assets/clips.toml");
    return {.idle = read_clip(clips, "idle"),
            .hurt_idle = read_clip(clips, "hurt_idle"),
            .walk = read_clip(clips, "walk"),
            .run = read_clip(clips, "run"),
            .limp = read_clip(clips, "limp"),
            .air = read_clip(clips, "air"),
            .attack = read_clip(clips, "attack"),
            .hit = read_clip(clips, "hit")};
}

}  // namespace

std::vector<Assignment> load_builtin_preset(std::string_view name) {
    return load_builtin_file("assets/presets/" + std::string(name) + ".toml").values;
}

std::vector<Box> load_builtin_boxes(std::string_view name) {
    const std::string path = "assets/" + std::string(name) + ".toml";
    return read_boxes(parse_toml(get_embedded_file(path), path).at("boxes"));
}

std::vector<Box> load_builtin_course() {
    std::vector<Box> boxes = load_builtin_boxes("course");
    add_town(boxes, get_embedded_file("assets/town.txt"));
    return boxes;
}

Recording load_builtin_tour() {
    return to_recording(load_builtin_file("assets/tour.toml"));
}

const Clips& get_builtin_clips() {
    static const Clips clips = read_clips();
    return clips;
}

}  // namespace flingwalk
