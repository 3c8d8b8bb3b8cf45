// Forced-choice rounds on a separate simulation, for a blind test or a value search. The user never
// knows which side is which. Edits and undo are disabled.
#pragma once

#include <array>
#include <random>
#include <variant>

#include "io/tuning_patch.h"
#include "tuning/ab_test/blind_test.h"
#include "tuning/ab_test/task.h"
#include "tuning/ab_test/test_result.h"
#include "tuning/ab_test/value_search.h"

namespace flingwalk {

/// Supplies the two sides of each round, and evaluates the picks.
using TestProcedure = std::variant<BlindTest, ValueSearch>;

/// A search for `search_param` or, if that is null, a test of the project's values against its
/// baseline.
[[nodiscard]] TestProcedure make_test_procedure(const Project& project,
                                                const ParamInfo* search_param);

class AbTestSession {
public:
    [[nodiscard]] static bool accepts_input() { return true; }
    static constexpr bool allows_edits = false;

    /// Continues from the state of `start`.
    AbTestSession(const TestProcedure& procedure, unsigned seed, Simulation start);

    [[nodiscard]] const Simulation& get_simulation() const { return simulation_; }
    [[nodiscard]] Simulation& get_simulation() { return simulation_; }
    [[nodiscard]] const Task& get_task() const { return task_; }
    [[nodiscard]] bool is_search() const { return std::holds_alternative<ValueSearch>(procedure_); }

    [[nodiscard]] int get_pick_count() const;
    [[nodiscard]] int get_round_count() const;
    [[nodiscard]] bool is_over() const { return get_pick_count() == get_round_count(); }

    /// 1 or 2. The numbering of the sides is random in each round.
    [[nodiscard]] int get_side_number() const { return side_number_; }
    [[nodiscard]] bool has_tried(int side_number) const {
        return task_.is_complete(progress_.at(side_number - 1));
    }
    [[nodiscard]] bool can_pick() const { return !is_over() && has_tried(1) && has_tried(2); }

    /// Each side starts from the same state.
    void show(int side_number);

    /// Picks the shown side if `can_pick`, and begins the next round.
    void pick() { record_answer(get_shown_side_index()); }
    void declare_tie() { record_answer(std::nullopt); }
    /// Returns to the previous round, where both sides must be tried again.
    void undo_pick();
    [[nodiscard]] const TargetMarkers& get_target_markers() const { return setup_.markers; }
    /// What remains to do under the shown side.
    [[nodiscard]] std::string get_instructions(bool is_touch) const;
    /// Ignored if the task requires one camera.
    void set_camera_mode(CameraMode mode);
    void advance_to(Micros time, const Simulation::OnTick& on_tick);

    // Valid once `is_over`.
    [[nodiscard]] std::string get_verdict() const;
    /// Whether the result is unlikely to be chance.
    [[nodiscard]] bool is_significant() const;
    /// All parameters, including the result.
    [[nodiscard]] Params get_result() const;
    [[nodiscard]] TestResult make_test_result() const;
    /// Empty after a tie. It includes `preview_edits`, since the result was chosen under them.
    [[nodiscard]] TuningPatch get_keep_patch(const Project& user_project,
                                             const TuningPatch& preview_edits) const;

private:
    [[nodiscard]] std::array<Params, 2> get_sides() const;
    [[nodiscard]] std::size_t get_shown_side_index() const {
        return (side_number_ == 2) != is_swapped_ ? 1 : 0;
    }
    /// An empty `side` is a tie.
    void record_answer(std::optional<std::size_t> side);
    void begin_round();
    void start_side(CameraMode camera);
    [[nodiscard]] ParamList get_decided_params() const;

    Simulation simulation_;
    TestProcedure procedure_;
    std::vector<TestProcedure> history_;  ///< `procedure_` before each pick.
    Task task_;
    TaskSetup setup_;
    std::mt19937 random_;
    bool is_swapped_ = false;
    int side_number_ = 1;
    std::array<TaskProgress, 2> progress_;  ///< By side number.
};

}  // namespace flingwalk
