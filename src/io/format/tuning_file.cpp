#include "io/format/tuning_file.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/format/box_text.h"
#include "io/format/migrations.h"
#include "io/format/project_text.h"
#include "io/format/toml_values.h"
#include "io/name_matching.h"
#include "io/param_text.h"
#include "io/text.h"
#include "io/tuning_patch.h"
#include "io/view_fields.h"

namespace flingwalk {
namespace {

int read_version(const toml::node& node) {
    const double version = as_number(node, -HUGE_VAL, HUGE_VAL);
    if (version >= 1 && version <= format_version && version == std::floor(version))
        return static_cast<int>(version);
    throw InputError(
        fmt::format("must be an integer from 1 to {}, got {}{}", format_version, version,
                    version > format_version ? "; a newer release wrote the file" : ""));
}

constexpr std::array start_keys{"window",   "focus",        "yaw",         "pitch",
                                "distance", "follow_orbit", "follow_zoom", "character",
                                "facing",   "object",       "focus_height"};

void read_start(std::optional<InitialState>& section, std::string_view key,
                const toml::node& node) {
    InitialState& start = section ? *section : section.emplace();
    key.remove_prefix(key.find('.') + 1);
    if (key == "window") start.viewport_size = as_vec2(node, 1, max_window_side);
    if (key == "focus") start.view.focus = as_vec2(node, -max_coordinate, max_coordinate);
    for (const ViewField& field : view_fields) {
        if (key == field.key) start.view.*field.member = as_number(node, field.min, field.max);
    }
    if (key == "character") start.character = as_vec3(node, -max_coordinate, max_coordinate);
    if (key == "focus_height") start.focus_height = as_number(node, 0, max_coordinate);
    if (key == "facing") start.facing_deg = as_number(node, -max_angle_deg, max_angle_deg);
    if (key == "object") start.object = as_vec2(node, -max_coordinate, max_coordinate);
}

void read_preference(Preferences& preferences, std::string_view key, const toml::node& node) {
    const PreferenceInfo& info = *std::ranges::find(preference_table, key, &PreferenceInfo::key);
    std::visit(Overloaded{
                   [&](bool Preferences::*flag) { preferences.*flag = parse_flag(as_text(node)); },
                   [&](std::string Preferences::*text) { preferences.*text = as_text(node); },
                   [&](double Preferences::*number) {
                       preferences.*number = as_number(node, info.min, info.max);
                   },
               },
               info.member);
}

/// Every key that is not a parameter's.
Names get_non_param_keys() {
    static const std::vector<std::string> texts = [] {
        std::vector<std::string> all_keys{"version", "duration_ms", "boxes", "events",
                                          "blind",   "find",        "keep",  "verdict"};
        std::ranges::copy(list_project_keys(), std::back_inserter(all_keys));
        for (const std::string_view section : {"start", "reset"}) {
            for (const std::string_view key : start_keys)
                all_keys.push_back(fmt::format("{}.{}", section, key));
        }
        all_keys.insert(all_keys.end(), retired_keys.begin(), retired_keys.end());
        for (const PreferenceInfo& info : preference_table) all_keys.emplace_back(info.key);
        return all_keys;
    }();
    static const std::vector<std::string_view> keys(texts.begin(), texts.end());
    return keys;
}

class TuningFileReader {
public:
    /// With null `settings`, their sections are ignored.
    explicit TuningFileReader(Settings* settings) : settings_(settings) {}

    TuningFile read(const toml::table& root) {
        int version = format_version;
        // Read first, since a newer version explains any unknown key.
        for (const auto& entry : root) {
            if (normalize_name(entry.first.str()) != "version") continue;
            version = read_with_location(entry.second, "version",
                                         [&] { return read_version(entry.second); });
        }
        read_table(root, "");
        if (settings_ != nullptr)
            migrate_unity_import(settings_->project.unity_import, old_import_);
        for (const char* key : start_keys) {
            if (!seen_keys_.contains(fmt::format("start.{}", key)))
                file_.omitted_start_keys.insert(key);
        }
        file_.kind = classify();
        if (seen_keys_.contains("events")) migrate_recording(file_, version);
        return std::move(file_);
    }

private:
    [[nodiscard]] FileKind classify() const {
        if (is_blind_ && file_.search_param != nullptr)
            throw InputError("blind and find cannot both be set");
        if (is_blind_ && !resolve_baseline(file_))
            throw InputError("blind = true needs a baseline, such as a.decelerationRate = 0.3");

        if (is_blind_) return FileKind::blind_test;
        if (file_.search_param != nullptr) return FileKind::value_search;
        if (!file_.events.empty() || !file_.presentation_events.empty()) return FileKind::recording;
        if (file_.keep) return FileKind::preview;
        const std::optional<InitialState>& start = file_.start;
        const bool sets_more_than_view = start && start != InitialState{.view = start->view};
        return file_.boxes || sets_more_than_view ? FileKind::scene : FileKind::values;
    }
    // NOLINTNEXTLINE(misc-no-recursion): `validate_toml_size` has bounded the depth.
    void read_table(const toml::table& table, const std::string& prefix) {
        for (const auto& entry : table) {
            const std::string path = prefix + std::string(entry.first.str());
            const toml::node& node = entry.second;
            if (node.is_table() && !(node.as_table()->empty() && !is_section(path))) {
                read_table(*node.as_table(), path + ".");
                continue;
            }
            if (normalize_name(path).starts_with("a.")) {
                read_baseline(path.substr(path.find('.') + 1), node);
                continue;
            }
            const std::string_view key =
                read_with_location(node, "", [&] { return resolve_key(path); });
            read_with_location(node, key, [&] { read_value(key, node); });
        }
    }

    static bool is_section(std::string_view path) {
        std::string name = normalize_name(path);
        if (name.starts_with("a.")) name.erase(0, 2);
        return name == "start" || name == "reset" || name == "ui" || name == "game" ||
               name == "map" || name == "a" ||
               std::ranges::count(get_param_table(), name, &ParamInfo::get_section) > 0;
    }

    [[nodiscard]] std::string_view resolve_key(std::string_view path) const {
        // Fast path: the spelling that Flingwalk writes.
        const auto exact = std::ranges::find(get_param_table(), path, &ParamInfo::key);
        if (exact != get_param_table().end()) return exact->key;
        if (const auto index = find_name(path, non_param_keys_)) return non_param_keys_[*index];

        // In TOML, every key below a [section] line belongs to that section.
        const std::size_t dot = path.find('.');
        const std::string_view key_in_section = path.substr(dot + 1);
        const bool is_whole_key =
            find_name(key_in_section, non_param_keys_) ||
            std::ranges::count(get_param_table(), normalize_name(key_in_section),
                               [](const ParamInfo& info) { return normalize_name(info.key); }) > 0;
        if (dot != std::string_view::npos && is_whole_key)
            throw InputError(
                fmt::format("{} is inside section [{}]; move it above the first [section] line",
                            make_excerpt(key_in_section), make_excerpt(path.substr(0, dot))));
        return find_param(path, non_param_keys_).key;
    }

    void read_baseline(std::string_view path, const toml::node& node) {
        const ParamInfo& info = *read_with_location(node, "a", [&] {
            if (find_name(path, non_param_keys_))
                throw InputError(fmt::format(
                    "section [a] allows only parameters; move {} above the first [section] line",
                    make_excerpt(path)));
            return &find_param(path);
        });
        read_with_location(node, fmt::format("a.{}", info.key), [&] {
            if (std::ranges::count(file_.baseline, &info, &Assignment::param) > 0)
                throw InputError("duplicate key, in a different spelling");
            file_.baseline.push_back(as_assignment(info, node));
        });
    }

    void read_value(std::string_view key, const toml::node& node) {
        if (!seen_keys_.insert(key).second)
            throw InputError("duplicate key, in a different spelling");
        if (key == "version" || std::ranges::count(retired_keys, key) > 0) return;
        if (key == "duration_ms") {
            file_.duration = as_time(node);
        } else if (key == "blind") {
            is_blind_ = parse_flag(as_text(node));
        } else if (key == "keep") {
            ParamList& keys = file_.keep.emplace();
            for (const toml::node& name : as_array(node))
                keys.push_back(&find_param(as_text(name)));
        } else if (key == "find") {
            file_.search_param = &find_param(as_text(node));
            if (std::ranges::count(searchable_keys, file_.search_param->key) == 0)
                throw InputError(fmt::format("must be one of {}, got {}",
                                             fmt::join(searchable_keys, ", "),
                                             file_.search_param->key));
        } else if (key == "verdict") {
            file_.verdict = as_text(node);
        } else if (key.starts_with("game.") || key.starts_with("map.") || key.starts_with("ui.")) {
            if (settings_ != nullptr) read_setting(key, node);
        } else if (key == "boxes") {
            file_.boxes = read_boxes(node);
        } else if (key == "events") {
            read_events(node, file_);
        } else if (key.starts_with("start.")) {
            read_start(file_.start, key, node);
        } else if (key.starts_with("reset.")) {
            read_start(file_.reset_state, key, node);
        } else {
            file_.values.push_back(as_assignment(get_param(key), node));
        }
    }

    void read_setting(std::string_view key, const toml::node& node) {
        if (key.starts_with("ui.")) return read_preference(settings_->preferences, key, node);
        read_project_key(settings_->project, old_import_, key, node);
    }

    Settings* settings_;
    Names non_param_keys_ = get_non_param_keys();
    std::set<std::string_view> seen_keys_;
    bool is_blind_ = false;
    OldUnityImport old_import_;
    TuningFile file_;
};

TuningFile parse_file(std::string_view text, std::string_view name, Settings* settings) {
    const toml::table root = parse_toml(text, name);
    try {
        TuningFile file = TuningFileReader(settings).read(root);
        validate_zoom_limits(file.values, file.baseline);
        return file;
    } catch (const TomlNodeError& error) {
        throw InputError(fmt::format("{}:{}", name, error.what()));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", name, error.what()));
    }
}

}  // namespace

TuningFile parse_tuning_file(std::string_view text, std::string_view name) {
    return parse_file(text, name, nullptr);
}

Settings parse_settings(std::string_view text, std::string_view name) {
    Settings settings;
    const Project values = to_project(parse_file(text, name, &settings));
    settings.project = apply_patch(settings.project, diff_projects({}, values));
    return settings;
}

}  // namespace flingwalk
