#include <gmock/gmock.h>

#include "app/input/touch_router.h"
#include "io/format/event_text.h"
#include "ui/layout.h"

namespace flingwalk {
namespace {

TEST(Layout, ViewportFillsThreeQuartersOfSmallScreen) {
    for (const Vec2 window_size :
         {Vec2{390, 844}, Vec2{844, 390}, Vec2{360, 640}, Vec2{640, 480}}) {
        const Layout layout = compute_layout(window_size, {.is_touch = true});
        EXPECT_GE(layout.viewport_size.x * layout.viewport_size.y,
                  0.75 * window_size.x * window_size.y)
            << window_size.x;
    }
    EXPECT_EQ(compute_layout({1280, 720}, {}).panel_mode, PanelMode::full);
}

TEST(TouchRouter, ArrowReceivesOnlyTaps) {
    for (const double moved : {3, 60}) {
        TouchRouter router;
        const auto route = [&](TouchPhase phase, double y) {
            return router.route(1, phase, {50, y}, TouchRouter::HitTarget::arrow, std::nullopt);
        };
        EXPECT_TRUE(route(TouchPhase::down, 300).for_ui.empty());
        EXPECT_EQ(route(TouchPhase::move, 300 - moved).for_world.size(), 1U);
        EXPECT_EQ(route(TouchPhase::up, 300).for_ui.size(), moved < 10 ? 2U : 0U);
    }
}

TEST(TouchRouter, StickWorksWhileAnotherFingerPans) {
    const TouchControls pad{{60, 600}, {330, 600}, 50};
    TouchRouter router;
    static_cast<void>(
        router.route(7, TouchPhase::down, pad.stick, TouchRouter::HitTarget::scene, pad));
    EXPECT_FALSE(router.is_on_scene());
    const auto route = [&](SDL_FingerID id, TouchPhase phase, Vec2 position) {
        std::vector<Event> events;
        for (const Input& input :
             router.route(id, phase, position, TouchRouter::HitTarget::scene, pad).for_world)
            events.push_back({0, input});
        return format_events(events, {});
    };
    EXPECT_EQ(route(8, TouchPhase::down, {200, 300}), "  [0, \"touch\", 0, \"down\", 200, 300],\n");
    EXPECT_EQ(route(7, TouchPhase::move, {60, 200}),
              "  [0, \"stick\", 0, 1],\n  [0, \"press\", \"run\"],\n");
    EXPECT_EQ(route(7, TouchPhase::move, {32.5, 600}),
              "  [0, \"stick\", -0.5, 0],\n  [0, \"release\", \"run\"],\n");
    EXPECT_EQ(route(9, TouchPhase::down, pad.jump), "  [0, \"press\", \"jump\"],\n");
    EXPECT_EQ(route(7, TouchPhase::up, {32.5, 600}), "  [0, \"stick\", 0, 0],\n");
}

}  // namespace
}  // namespace flingwalk
