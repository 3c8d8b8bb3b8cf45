// The Inspector edits that give the imported game the tuned values.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/unity_import.h"

namespace flingwalk {

/// The values are Unity's, and not the parameter's.
struct InspectorChange {
    std::string file;
    std::string component;
    std::string label;
    double old_value;
    double new_value;
    std::vector<FieldLocation> locations;
    bool is_center = false;  ///< It is no edit of its own, but follows from the height's.
};

[[nodiscard]] std::vector<InspectorChange> list_inspector_changes(const UnityImport& unity_import,
                                                                  const Params& tuned);

/// The Center Y that keeps the capsule's bottom where it is. Empty if none was imported.
[[nodiscard]] std::optional<InspectorChange> get_center_change(const UnityImport& unity_import,
                                                               const Params& tuned);

/// Such as "Move Speed: 2 → 2.4". A center's is a sentence.
[[nodiscard]] std::string format_inspector_change(const InspectorChange& change);
/// One line for each change, under its component.
[[nodiscard]] std::string format_inspector_changes(std::span<const InspectorChange> changes);

/// A sentence on the tuned values that no imported field can take, or empty.
[[nodiscard]] std::string describe_unmapped_changes(const UnityImport& unity_import,
                                                    const Params& tuned);

}  // namespace flingwalk
