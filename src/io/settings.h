// The project and the window's state, saved between runs.
#pragma once

#include "io/preferences.h"
#include "io/project.h"

namespace flingwalk {

struct Settings {
    Project project;
    Preferences preferences;

    bool operator==(const Settings&) const = default;
};

}  // namespace flingwalk
