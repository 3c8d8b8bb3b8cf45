// Runs the loop of motion/fixed_timestep.h. It steps a World and, in a comparison, the baseline's
// too. It is a value type, so a copy is a checkpoint.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/format/builtin.h"
#include "io/recording.h"
#include "tuning/simulation/baseline_world.h"
#include "tuning/simulation/event_queue.h"
#include "tuning/simulation/last_turn.h"

namespace flingwalk {

/// The boxes, with the built-in clips.
[[nodiscard]] inline std::shared_ptr<const Scene> make_scene(
    std::vector<Box> boxes, std::shared_ptr<const MapImage> map_image = {}) {
    auto scene = std::make_shared<Scene>(std::move(boxes), get_builtin_clips());
    scene->map_image = std::move(map_image);
    return scene;
}

/// The events that one tick consumed.
struct TickEvents {
    std::span<const Event> events;
    std::span<const PresentationEvent> presentation_events;
};

class Simulation {
public:
    using OnTick = std::function<void(const Simulation&, TickEvents)>;

    /// Starts from the initial state of `recording`, and plays its events. `scene` is built from
    /// its boxes.
    Simulation(const Recording& recording, std::shared_ptr<const Scene> scene);

    /// Advances the frame time to `time`, and runs every tick that has ended by then. The remainder
    /// is the accumulator. `on_tick` is called after each tick.
    void advance_to(Micros time, const OnTick& on_tick = {});

    /// Queues a live event. One that is too late for its tick goes into the next.
    void send(const Event& event) { queue_.add(event, world_.clock.get_time() + 1); }
    void send_now(const Input& input) { send({time_, input}); }
    void tap(Action action) {
        send_now(KeyPress{action});
        send_now(KeyRelease{action});
    }

    // Parameter changes are events, so a recording replays them exactly.
    void set_params(const Params& values);

    /// Restarts the baseline from the live World with `values`, or clears it if they are empty.
    void set_baseline(const std::optional<Params>& values);

    /// Sets both. The baseline restarts only if its values change.
    void set_sides(const Params& live, const std::optional<Params>& baseline);

    /// Swaps the trails of the live World and the baseline, and sets the values that they run
    /// under.
    void swap_sides(const Params& live, const Params& baseline);

    /// Drops the remaining recorded events, and the caption.
    void drop_recorded_events();

    /// Drops each key that was both pressed and released since the time last advanced.
    void drop_taps() { queue_.drop_taps_since(time_); }

    /// Includes the changes that still wait for their tick.
    [[nodiscard]] Params get_params() const;
    [[nodiscard]] std::optional<Params> get_baseline() const;

    [[nodiscard]] Micros get_time() const { return time_; }
    [[nodiscard]] const InitialState& get_start() const { return start_; }
    [[nodiscard]] const World& get_world() const { return world_; }
    [[nodiscard]] const std::shared_ptr<const Scene>& get_scene() const { return scene_; }
    [[nodiscard]] const TrailHistory& get_history() const { return history_; }
    [[nodiscard]] const TrailHistory* get_baseline_history() const {
        return baseline_ ? &baseline_->get_history() : nullptr;
    }
    [[nodiscard]] const LastTurn& get_last_turn() const { return last_turn_; }
    [[nodiscard]] CaptionText get_caption() const { return caption_ ? *caption_ : CaptionText{}; }
    [[nodiscard]] std::optional<bool> get_interpolation_override() const {
        return interpolation_override_;
    }
    [[nodiscard]] bool is_idle() const;
    /// The cameras' pose at the frame's time, clamped to the file limits.
    [[nodiscard]] Viewpoint get_viewpoint() const;

    /// At the frame's time if `is_interpolated`, or else at the last tick.
    [[nodiscard]] Snapshot make_snapshot(bool is_interpolated) const;
    [[nodiscard]] std::optional<Snapshot> make_baseline_snapshot(bool is_interpolated) const;

private:
    void run_tick(const OnTick& on_tick);
    void apply_action_now(const PresentationAction& action);
    void apply_presentation_event(const PresentationEvent& presentation_event);
    void change_baseline(const Params& from, const Params& to);
    [[nodiscard]] Micros get_frame_time() const;

    std::shared_ptr<const Scene> scene_;
    InitialState start_;
    World world_;
    Micros time_ = 0;
    EventQueue queue_;
    std::optional<BaselineWorld> baseline_;
    TrailHistory history_;
    LastTurn last_turn_;
    std::shared_ptr<const std::vector<PresentationEvent>> presentation_events_;
    std::size_t next_presentation_index_ = 0;
    std::vector<PresentationEvent> applied_presentation_events_;  ///< Since the last tick.
    std::shared_ptr<const CaptionText> caption_;
    std::optional<bool> interpolation_override_;
};

}  // namespace flingwalk
