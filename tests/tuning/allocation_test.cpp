#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "scenario.h"
#include "tuning/app_state.h"

// The sanitizers define their own `operator new`.
#ifndef _GLIBCXX_ASSERTIONS

namespace {
thread_local std::size_t allocation_count = 0;
}

void* operator new(std::size_t size) {
    ++allocation_count;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace flingwalk {

TEST(Allocation, SteadyTicksAllocateNothing) {
    AppState app_state({}, {}, std::nullopt);
    Scenario recording = Scenario().press_key(Action::left, 0.5, 14);
    for (int second = 0; second < 15; ++second) recording.fling(second, {400, 400}, {300, 200});
    recording.duration = 16'000'000;
    app_state.play(recording);
    app_state.commit_edit(make_baseline_patch(app_state.get_params()));
    Micros now = 0;
    const auto play_until = [&](Micros end) {
        while (now < end) app_state.advance(now += 16'000, {});
    };
    play_until(9'100'000);  // The queues have reached their capacity by this time.
    const Fling previous_fling = app_state.get_simulation().get_world().rig.pan.last_fling;
    const std::size_t before = allocation_count;
    play_until(15'000'000);
    EXPECT_NE(app_state.get_simulation().get_world().rig.pan.last_fling, previous_fling);
    EXPECT_GT(before, 0U);
    EXPECT_EQ(allocation_count, before);
}

}  // namespace flingwalk

#endif
