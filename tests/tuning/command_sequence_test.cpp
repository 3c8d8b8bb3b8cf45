// Seeded sequences of commands, with restarts, against a model of the manual. The rule: a tuned
// value changes only by a command that names it.
#include <functional>

#include <gmock/gmock.h>

#include "io/documents/settings_file.h"
#include "io/format/file_writer.h"
#include "io/storage/output_file.h"
#include "scenario.h"
#include "test_images.h"
#include "tuning/user_model.h"
#include "unity_text.h"

namespace flingwalk {
namespace {

/// The parameters that the commands set. No command names the last one.
constexpr std::array modeled_keys{
    "pan.deceleration_rate",    "move.walk_speed", "move.jump_height", "camera.fov",
    "shoulder.camera_distance", "pan.bounds",      "pan.bounds_z",     "camera.projection",
    "move.coyote_time"};

ModelValues get_modeled_values(const Params& params) {
    ModelValues values;
    for (const char* key : modeled_keys) values[key] = get_param(key).get(params);
    return values;
}

/// Gives each command to the application and to the model.
class RandomUser {
public:
    explicit RandomUser(unsigned seed) : rng_(seed) {
        const Project project{.params = {.move = {.coyote_time = 0.33}}};
        model_.values = get_modeled_values(project.params);
        app_ = std::make_unique<AppState>(project, Recording{}, directory_.path);
    }

    void run_random_command() {
        constexpr std::array commands{&RandomUser::move_slider,
                                      &RandomUser::move_slider,
                                      &RandomUser::move_slider,
                                      &RandomUser::toggle_compare,
                                      &RandomUser::press_x,
                                      &RandomUser::press_x,
                                      &RandomUser::revert,
                                      &RandomUser::undo,
                                      &RandomUser::undo,
                                      &RandomUser::redo,
                                      &RandomUser::open_preset,
                                      &RandomUser::open_preview,
                                      &RandomUser::keep_values,
                                      &RandomUser::leave_preview,
                                      &RandomUser::open_unity_file,
                                      &RandomUser::open_unity_file,
                                      &RandomUser::open_image,
                                      &RandomUser::remove_image,
                                      &RandomUser::restart,
                                      &RandomUser::start_tour,
                                      &RandomUser::play_user_recording,
                                      &RandomUser::start_search,
                                      &RandomUser::stop,
                                      &RandomUser::advance_time};
        const ModelValues before = model_.values;
        was_slider_moved_ = false;
        (this->*rng_.choose(commands))();
        expect_model_matches();
        if (!was_slider_moved_) expect_changes_reported(before);
    }

private:
    enum class Screen { user_values, preview, tour, search };

    void expect_model_matches() const {
        const Project& project = app_->get_user_project();
        EXPECT_EQ(get_modeled_values(project.params), model_.values);
        EXPECT_EQ(
            project.baseline ? std::optional(get_modeled_values(*project.baseline)) : std::nullopt,
            model_.side_a);
        for (const auto& [name, part] : model_.game) {
            for (const auto& [key, value] : part.fields)
                EXPECT_EQ(project.unity_import.find_value(get_param(key)), value) << key;
        }
        EXPECT_EQ(project.unity_import.list_files().size(), model_.game.size());
        if (screen_ != Screen::user_values || get_playback(*app_) != nullptr) return;
        const Simulation& simulation = app_->get_simulation();
        EXPECT_EQ(get_modeled_values(simulation.get_params()),
                  is_previewing_side_a_ ? model_.side_a : model_.values);
        EXPECT_EQ(get_modeled_values(app_->get_params()), model_.values);
        EXPECT_EQ(simulation.get_scene()->map_image != nullptr,
                  model_.image_aspect_ratio.has_value());
    }

    void expect_changes_reported(const ModelValues& before) const {
        for (const auto& [key, value] : model_.values) {
            if (value == before.at(key)) continue;
            EXPECT_THAT(
                app_->messages.changes,
                testing::Contains(testing::StartsWith(std::string(get_param(key).get_title()))));
        }
    }

    /// "Each is one undo step", unless it changes nothing.
    void change_model(const std::function<void()>& change) {
        const ModelProject before = model_;
        change();
        is_previewing_side_a_ = false;
        if (model_ == before) return;
        undo_steps_.push_back(before);
        redo_steps_.clear();
    }

    void return_to_user_values() {
        if (screen_ != Screen::user_values || get_playback(*app_) != nullptr)
            is_previewing_side_a_ = false;
        screen_ = Screen::user_values;
    }

    /// From a few values, so that commands often collide.
    std::pair<std::string, double> choose_value() {
        const std::string key = modeled_keys.at(static_cast<std::size_t>(rng_(0, 6)));
        const double factor = rng_.choose(std::array{0.5, 1.5, 2.0});
        return {key, get_param(key).get_default() * factor};
    }

    void move_slider() {
        const auto [key, value] = choose_value();
        app_->commit_edit(make_values_patch({{&get_param(key), value}}));
        was_slider_moved_ = true;
        if (screen_ == Screen::preview) preview_values_[key] = value;
        if (screen_ == Screen::user_values)
            change_model([this, &key = key, value = value] { model_.set(key, value); });
    }

    [[nodiscard]] bool is_live() const {
        return screen_ == Screen::user_values && get_playback(*app_) == nullptr;
    }

    void toggle_compare() {
        if (!is_live()) return;
        app_->commit_edit(make_baseline_patch(
            app_->get_baseline() ? std::nullopt : std::optional(app_->get_params())));
        change_model(
            [&] { model_.side_a = model_.side_a ? std::nullopt : std::optional(model_.values); });
    }

    void press_x() {
        app_->toggle_baseline_preview();
        is_previewing_side_a_ = is_live() && model_.side_a && !is_previewing_side_a_;
    }

    void revert() {
        if (!is_live() || !model_.side_a) return;
        app_->revert_to_baseline();
        change_model([&] { model_.values = model_.side_a.value_or(model_.values); });
    }

    void step_history(std::vector<ModelProject>& from, std::vector<ModelProject>& to) {
        is_previewing_side_a_ = false;
        if (screen_ != Screen::user_values || from.empty()) return;
        to.push_back(std::exchange(model_, from.back()));
        from.pop_back();
    }

    // The model has no history for a preview's edits.
    void undo() {
        if (screen_ == Screen::preview) return;
        app_->undo();
        step_history(undo_steps_, redo_steps_);
    }

    void redo() {
        if (screen_ == Screen::preview) return;
        app_->redo();
        step_history(redo_steps_, undo_steps_);
    }

    void open_preset() {
        const auto [key, value] = choose_value();
        open_document(*app_, parse_tuning_file(fmt::format("{} = {}", key, value), "preset"));
        return_to_user_values();
        change_model([this, &key = key, value = value] { model_.set(key, value); });
    }

    /// A link or a recording. "Yours are not changed unless you press Keep them."
    void open_preview() {
        const auto [key, value] = choose_value();
        const TuningFile file = parse_tuning_file(
            fmt::format("{} = {}\n{}", key, value,
                        rng_.roll(0.5) ? "duration_ms = 100\nevents = [[0, 'press', 'left']]" : ""),
            "file");
        open_document(*app_, file.events.empty() || rng_.roll(0.5)
                                 ? parse_link(format_link("", to_link_content(file)))
                                 : file);
        screen_ = Screen::preview;
        is_previewing_side_a_ = false;
        preview_values_ = {{key, value}};
    }

    /// "That takes what it names, and what you have changed meanwhile."
    void keep_values() {
        if (screen_ != Screen::preview) return;
        app_->keep_values();
        return_to_user_values();
        change_model([&] {
            for (const auto& [key, value] : preview_values_) model_.set(key, value);
        });
    }

    void leave_preview() {
        return_to_user_values();
        app_->return_to_user_project();
    }

    void open_unity_file() {
        const bool is_player = rng_.roll(0.6);
        const std::string name =
            fmt::format("{}{}.prefab", is_player ? "Player" : "Camera", rng_.roll(0.8) ? 1 : 2);
        const double first = rng_.choose(std::array{3.0, 4.0});
        const double second = rng_.choose(std::array{1.0, 2.0});
        const std::string text =
            is_player ? format_unity_character(
                            10, "Hero",
                            fmt::format("  MoveSpeed: {}\n  JumpHeight: {}\n  RotationSmoothTime: "
                                        "0.12\n  SpeedChangeRate: 8\n",
                                        first, second))
                      : format_unity_camera(50, "Follow", 0, first, 25 * second);
        const ModelValues fields =
            is_player
                ? ModelValues{{"move.walk_speed", first}, {"move.jump_height", second}}
                : ModelValues{{"shoulder.camera_distance", first}, {"camera.fov", 25 * second}};
        open_batch(*app_, read_files(std::array{directory_.save(name, text)}));
        return_to_user_values();
        change_model([&] { model_.open_game(is_player ? "player" : "camera", {name, fields}); });
    }

    void open_image() {
        const int height = rng_.choose(std::array{2, 4, 16});
        // Opening the same picture again only resets the view, which is not modeled.
        if (model_.image_aspect_ratio == height / 8.0) return;
        const std::filesystem::path file = directory_.path / "map.png";
        write_file(file, encode_image(make_quadrant_image({8, height})));
        open_batch(*app_, read_files({&file, 1}));
        std::filesystem::remove(file);
        return_to_user_values();
        change_model([&] { model_.open_image(height / 8.0); });
    }

    void remove_image() {
        if (!model_.image_aspect_ratio) return;
        restore_town(*app_);
        return_to_user_values();
        change_model([&] { model_.remove_image(); });
    }

    void restart() {
        const std::filesystem::path file = directory_.path / "settings.toml";
        const Project& project = app_->get_user_project();
        if (project.map) app_->map_images.save(project.map->file);
        SettingsFile(file).save({project, {}});
        const Project saved = SettingsFile(file).get_saved().project;
        EXPECT_EQ(saved, project);
        app_ = std::make_unique<AppState>(saved, Recording{}, directory_.path);
        app_->clock.skip_to(now_);
        screen_ = Screen::user_values;
        is_previewing_side_a_ = false;
        undo_steps_.clear();
        redo_steps_.clear();
    }

    void start_tour() {
        app_->play({.events = {{0, Cancel{}}},
                    .duration = max_duration,
                    .baseline = Params{},
                    .has_keep_list = true});
        screen_ = Screen::tour;
    }

    /// "Edits made during your own take are kept."
    void play_user_recording() {
        if (screen_ != Screen::user_values) return;
        app_->play({.events = {{0, Cancel{}}}, .duration = max_duration});
        is_previewing_side_a_ = false;
    }

    void start_search() {
        if (screen_ == Screen::preview) return;
        app_->start_search(get_param("pan.deceleration_rate"), 1);
        screen_ = Screen::search;
    }

    void stop() {
        if (screen_ != Screen::preview) return_to_user_values();
        app_->stop();
    }

    void advance_time() { app_->advance(now_ += to_micros(rng_(0, 0.15)), {}); }

    Rng rng_;
    TempUnityProject directory_;
    std::unique_ptr<AppState> app_;
    Micros now_ = 0;

    ModelProject model_;
    std::vector<ModelProject> undo_steps_;
    std::vector<ModelProject> redo_steps_;
    Screen screen_ = Screen::user_values;
    ModelValues preview_values_;
    bool is_previewing_side_a_ = false;
    bool was_slider_moved_ = false;
};

TEST(CommandSequence, ValuesChangeOnlyAsManualStates) {
    for (unsigned seed = 0; seed < scale_seed_count(500) && !HasFailure(); ++seed) {
        RandomUser user(seed);
        for (int index = 0; index < 40 && !HasFailure(); ++index) {
            SCOPED_TRACE(fmt::format("seed {}, command {}", seed, index));
            user.run_random_command();
        }
    }
}

}  // namespace
}  // namespace flingwalk
