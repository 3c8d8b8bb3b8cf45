#include <string>

#include <gtest/gtest.h>

#include "scenario.h"

namespace flingwalk {
namespace {

TEST(ParamTable, UnusedParamHasNoEffect) {
    const std::string events_text = R"(
        duration_ms = 4000
        events = [[0, "press", "forward"], [0, "down", 400, 400], [30, "move", 430, 400], [60, "move", 460, 400],
                  [95, "move", 500, 400], [99, "up", 500, 400], [500, "press", "jump"], [700, "release", "forward"]])";
    for (const char* models :
         {"", "pan.curve = 'android'", "pan.model = 'classic'", "move.model = 'direct'",
          "pan.model = 'classic'\ncamera.mode = 'follow'",
          "pan = { model = 'classic', curve = 'android' }"}) {
        const Scenario reference{to_recording(parse_tuning_file(models + events_text, "take"))};
        const Snapshot expected = reference.run_to(4);
        for (const ParamInfo& info : get_param_table()) {
            if (info.is_used(reference.params)) continue;
            Scenario changed = reference;
            const Assignment change{&info, info.get_default() == info.max ? info.min : info.max};
            changed.params = apply_assignments(reference.params, {&change, 1});
            EXPECT_EQ(changed.run_to(4).mover.animator, expected.mover.animator) << info.key;
            EXPECT_EQ(changed.run_to(4).visual, expected.visual) << info.key;
            EXPECT_EQ(changed.run_to(4).rig.orbit, expected.rig.orbit) << info.key;
            EXPECT_EQ(changed.run_to(4).rig.map.focus, expected.rig.map.focus)
                << info.key << " with " << models;
        }
    }
}

}  // namespace
}  // namespace flingwalk
