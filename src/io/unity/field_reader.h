// Collects the imported fields, and a diagnostic for each field that cannot be read.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "io/unity/field_mapping.h"

namespace flingwalk {

/// A component and its title in the Inspector.
struct InspectorComponent {
    std::string_view title;
    const Component& component;
};

struct FieldReader {
    const ComponentFinder& finder;
    const Hierarchy& hierarchy;
    ImportSlot UnityImport::*slot = &UnityImport::player;  ///< Receives the fields.
    FieldMappingResult result;

    void add_diagnostic(const std::string& message);
    void add_field(const ImportedField& field);

    /// Adds a value that has no field in Unity.
    template <class Value>
    void add_implied_value(std::string_view key, Value value, std::string component = {}) {
        add_field({std::move(component), "", &get_param(key), static_cast<double>(value)});
    }

    /// Returns null if the field cannot be read.
    ImportedField* read(InspectorComponent source, std::string_view path, std::string_view key,
                        std::string_view label, double factor = 1, double offset = 0);
};

}  // namespace flingwalk
