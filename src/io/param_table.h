// The table of all parameters. It drives the sliders, the files, `--set`, the export and the
// manual.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "sim/event.h"
#include "sim/params.h"

namespace flingwalk {

enum class ParamKind { number, flag, choice };

/// The behavior that a parameter affects.
enum class ParamGroup { fling, bounds, zoom, orbit, follow, turn, walk, jump };

/// False for the groups of the character and the follow camera.
[[nodiscard]] constexpr bool is_map_camera_group(ParamGroup group) {
    return group == ParamGroup::fling || group == ParamGroup::bounds || group == ParamGroup::zoom;
}

/// Accesses one member of `Params` as a number: a flag is 0 or 1, and a choice is its index.
struct ParamField {
    ParamKind kind;
    double (*get)(const Params&);
    void (*set)(Params&, double);
    std::span<const std::string_view> choices;  ///< The enumerator names, for a choice.
};

struct ParamInfo {
    std::string_view key;
    ParamField field;
    ParamGroup group;
    std::string_view label;  ///< Its name in the panel.
    double min = 0;
    double max = 1;
    std::string_view unit;
    std::string_view help;
    bool is_main = false;        ///< One of the two main sliders.
    bool in_feel_asset = false;  ///< The Unity package's `Feel` has a field for it.
    /// It determines what is on screen, so the baseline uses the live value.
    bool is_shared_with_baseline = false;

    /// Whether the models that `params` selects read this parameter.
    bool (*is_used)(const Params& params) = [](const Params& /*params*/) { return true; };
    /// The slider covers the common range. A typed value may be larger.
    double slider_max = max;

    [[nodiscard]] double get(const Params& params) const { return field.get(params); }
    [[nodiscard]] double get_default() const { return get(Params{}); }
    /// The label or, for the two main parameters, Unity's field name.
    [[nodiscard]] std::string_view get_title() const;
    [[nodiscard]] std::string_view get_section() const { return key.substr(0, key.find('.')); }
    [[nodiscard]] std::string_view get_name() const { return key.substr(key.find('.') + 1); }
};

[[nodiscard]] std::span<const ParamInfo> get_param_table();

using ParamList = std::vector<const ParamInfo*>;

inline constexpr std::array<std::string_view, 3> searchable_keys{
    "pan.deceleration_rate", "pan.friction", "move.rotation_smooth_time"};

/// `key` must match a parameter's exactly.
[[nodiscard]] const ParamInfo& get_param(std::string_view key);

/// A new value for one parameter.
struct Assignment {
    const ParamInfo* param;
    double value;

    [[nodiscard]] SetParam to_input() const {
        return {static_cast<std::size_t>(param - get_param_table().data()), param->field.set,
                value};
    }
    bool operator==(const Assignment&) const = default;
};

/// The parameter that `change` sets.
[[nodiscard]] inline const ParamInfo& get_event_param(SetParam change) {
    return get_param_table()[change.param_index];
}

void assign(Params& params, Assignment assignment);
[[nodiscard]] Params apply_assignments(Params params, std::span<const Assignment> assignments);

[[nodiscard]] ParamList list_assigned_params(std::span<const Assignment> assignments);

/// The assignments that turn `from` into `to`.
[[nodiscard]] std::vector<Assignment> diff_params(const Params& from, const Params& to);

/// `values`, with the parameters of `shared` that are marked `is_shared_with_baseline`.
[[nodiscard]] Params copy_shared_params(Params values, const Params& shared);

[[nodiscard]] bool assigns_param(std::span<const Assignment> assignments, const ParamInfo& info);

/// The assignments that give `params` their values in `values`.
[[nodiscard]] std::vector<Assignment> get_assignments(const ParamList& params,
                                                      const Params& values);

}  // namespace flingwalk
