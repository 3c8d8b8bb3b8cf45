// The panel during a blind test or a value search. It shows nothing that distinguishes the sides.
// Buttons that end the test are at its top, far from those that pick.
#pragma once

#include "ui/panel_context.h"

namespace flingwalk {

/// A verdict may list many values, so it scrolls beyond `max_height`.
void draw_verdict(const PanelContext& context, const std::string& verdict, double max_height);

/// Fills the current window.
void draw_ab_test_screen(const PanelContext& context, const AbTestSession& ab_test);

}  // namespace flingwalk
