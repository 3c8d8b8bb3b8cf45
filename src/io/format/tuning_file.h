// The one file format. A preset, a scene, a recording and the settings differ only in their keys.
#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "io/presentation_event.h"
#include "io/recording.h"
#include "io/settings.h"
#include "sim/collision/box.h"
#include "sim/event.h"
#include "sim/initial_state.h"

namespace flingwalk {

/// What opening a file does.
enum class FileKind {
    values,     ///< Its values are applied to the user's project.
    scene,      ///< The same, and its boxes replace the town.
    preview,    ///< Its values are previewed until the user keeps them.
    recording,  ///< A preview that starts by playing its events.
    blind_test,
    value_search,
};

/// A file's keys, as it was parsed. `to_document` interprets it.
struct TuningFile {
    FileKind kind = FileKind::values;
    bool is_link = false;
    /// Its version's defaults, where they differ from the current ones.
    std::vector<Assignment> old_defaults;
    std::vector<Assignment> values;
    /// Overrides of `values`. If empty, there is no baseline.
    std::vector<Assignment> baseline;
    std::optional<ParamList> keep;
    std::optional<InitialState> start;
    std::set<std::string_view> omitted_start_keys;  ///< Keys, such as "yaw".
    std::optional<InitialState> reset_state;
    std::optional<std::vector<Box>> boxes;
    std::vector<Event> events;
    std::vector<PresentationEvent> presentation_events;
    std::optional<Micros> duration;
    const ParamInfo* search_param = nullptr;  ///< The parameter of a value search.
    std::string verdict;                      ///< The summary of a saved test result.
};

/// Whether opening `file` leaves the user's values unchanged.
[[nodiscard]] inline bool opens_as_preview(const TuningFile& file) {
    return file.kind != FileKind::values && file.kind != FileKind::scene;
}

/// Parses all of `text`, or throws `InputError` with `name`, the line and the key. It ignores the
/// sections that only the settings have.
[[nodiscard]] TuningFile parse_tuning_file(std::string_view text, std::string_view name);

/// Like `parse_tuning_file`, with the `ui`, `game` and `map` sections.
[[nodiscard]] Settings parse_settings(std::string_view text, std::string_view name);

/// The file's values, with the defaults for those that it omits.
[[nodiscard]] inline Params resolve_params(const TuningFile& file) {
    return apply_assignments(apply_assignments({}, file.old_defaults), file.values);
}

/// The file's values with its baseline overrides, if it has a baseline.
[[nodiscard]] std::optional<Params> resolve_baseline(const TuningFile& file);

[[nodiscard]] inline std::optional<Viewpoint> get_start_view(const TuningFile& file) {
    return file.start ? std::optional(file.start->view) : std::nullopt;
}

[[nodiscard]] inline Project to_project(const TuningFile& file) {
    return {resolve_params(file), resolve_baseline(file), get_start_view(file)};
}

/// Uses the defaults for whatever `file` omits.
[[nodiscard]] Recording to_recording(TuningFile file);

}  // namespace flingwalk
