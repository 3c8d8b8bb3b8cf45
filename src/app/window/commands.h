#pragma once

#include "app/input/bindings.h"
#include "app/window/gl_window.h"
#include "ui/main_window/ui.h"

namespace flingwalk {

/// Does what a key of the binding table stands for.
void execute_command(Command command, AppState& app_state, Ui& ui, GlWindow& window);

}  // namespace flingwalk
