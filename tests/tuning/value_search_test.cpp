// Find by feel, with simulated users. It prints the statistics that the manual cites.
#include <fmt/format.h>

#include "io/errors.h"
#include "io/format/link.h"
#include "tuning/app_state_fixture.h"
#include "tuning/metrics/equivalents.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;

struct SearchRange {
    const char* key;
    double min;
    double max;

    [[nodiscard]] double get_perceptual_value(const Params& params) const {
        const double value = get_param(key).get(params);
        return key == searchable_keys[0] ? get_half_life(value) : value;
    }
};

constexpr std::array<SearchRange, 3> search_ranges{{{"pan.deceleration_rate", 0.05, 1.5},
                                                    {"pan.friction", 0.003, 0.1},
                                                    {"move.rotation_smooth_time", 0.02, 0.3}}};

struct SearchStatistics {
    std::vector<double> errors;  ///< Sorted.
    double unclear_fraction = 0;
};

/// The user perceives each value with a standard deviation of `noise` in its logarithm, and picks
/// at random in `lapse_rate` of the rounds.
SearchStatistics simulate(const SearchRange& range, double noise, double lapse_rate) {
    constexpr int run_count = 1000;
    Rng rng(1);
    const auto sample_normal = [&] {
        return std::sqrt(-2 * std::log(1 - rng(0, 1))) * std::cos(rng(0, 2 * std::numbers::pi));
    };
    SearchStatistics statistics;
    for (int run = 0; run < run_count; ++run) {
        const double preferred = range.min * std::pow(range.max / range.min, rng(0, 1));
        const auto get_loss = [&](const Params& side) {
            return std::abs(std::log(range.get_perceptual_value(side) / preferred) +
                            noise * sample_normal());
        };
        ValueSearch search(get_param(range.key), {});
        while (search.get_pick_count() < ValueSearch::round_count) {
            const auto [first, second] = search.get_sides();
            EXPECT_GT(std::abs(std::log(range.get_perceptual_value(first) /
                                        range.get_perceptual_value(second))),
                      0.25);
            const bool picks_second =
                rng.roll(lapse_rate) ? rng.roll(0.5) : get_loss(second) < get_loss(first);
            search.pick(picks_second ? 1 : 0);
        }
        statistics.errors.push_back(
            std::abs(range.get_perceptual_value(search.get_result()) / preferred - 1));
        statistics.unclear_fraction += search.is_significant() ? 0 : 1.0 / run_count;
    }
    std::ranges::sort(statistics.errors);
    return statistics;
}

TEST(FindByFeel, ConvergesForNoisyUser) {
    for (const SearchRange& range : search_ranges) {
        const SearchStatistics statistics = simulate(range, 0.15, 0.1);
        fmt::print("{}: median {:.1f}%, 90th percentile {:.1f}%, no clear preference {:.0f}%\n",
                   range.key, 100 * statistics.errors[500], 100 * statistics.errors[900],
                   100 * statistics.unclear_fraction);
        EXPECT_LE(statistics.errors[500], 0.08);
        EXPECT_LE(statistics.errors[900], 0.25);
        EXPECT_LT(statistics.unclear_fraction, 0.2);
    }
}

TEST(FindByFeel, ConvergesAcrossRangeForExactUser) {
    for (const SearchRange& range : search_ranges) {
        const SearchStatistics statistics = simulate(range, 0, 0);
        EXPECT_LE(statistics.errors.back(), 0.1) << range.key;
        EXPECT_EQ(statistics.unclear_fraction, 0);
    }
}

TEST(FindByFeel, RandomPicksGiveNoPreference) {
    for (const SearchRange& range : search_ranges) {
        const double fraction = simulate(range, 0, 1).unclear_fraction;
        fmt::print("{}: random picks have no clear preference {:.0f}%\n", range.key,
                   100 * fraction);
        EXPECT_GT(fraction, 0.8);
    }
}

TEST(FindByFeel, TiesUpdatePosterior) {
    for (const double preferred : {0.08, 0.3, 1.0}) {
        ValueSearch search(get_param("pan.deceleration_rate"), {});
        while (search.get_pick_count() < ValueSearch::round_count) {
            const auto get_loss = [&](std::size_t side) {
                return std::abs(
                    std::log(search_ranges[0].get_perceptual_value(search.get_sides().at(side)) /
                             preferred));
            };
            const double loss_delta = get_loss(0) - get_loss(1);
            search.pick(std::abs(loss_delta) < 0.3 ? std::nullopt
                                                   : std::optional<std::size_t>(loss_delta > 0));
        }
        EXPECT_NEAR(search_ranges[0].get_perceptual_value(search.get_result()) / preferred, 1,
                    0.17);
    }
    Posterior posterior(0.05, 1.5);
    posterior.update_with_tie(0.8, 1.25);
    EXPECT_GT(posterior.get_quantile(0.5), 0.8);
}

TEST(FindByFeel, ReportsPreferenceBelowRange) {
    ValueSearch search(get_param("pan.deceleration_rate"), {});
    while (search.get_pick_count() < ValueSearch::round_count) {
        const auto [first, second] = search.get_sides();
        search.pick(second.pan.deceleration_rate < first.pan.deceleration_rate ? 1 : 0);
    }
    EXPECT_THAT(search.get_verdict(), testing::AllOf(HasSubstr("past the range"),
                                                     HasSubstr("lower"), HasSubstr(" 0.00000")));
}

using ValueSearchSession = AppStateTest;

TEST_F(ValueSearchSession, TaskCountsOnlyWhenParamIsUsed) {
    const Scenario slow_drag =
        Scenario().drag(0, {300, 300}, {500, 0}).add_event(0.5, PointerUp{{400, 300}});
    const Scenario jump = Scenario().press_key(Action::jump, 0, 0.1);
    const Scenario walk = Scenario().press_key(Action::forward, 0, 0.7);
    const std::vector<std::tuple<const char*, Scenario, Scenario>> cases{
        {"a.decelerationRate = 0.3", slow_drag, fling},
        {"a.RotationSmoothTime = 0.3", walk, Scenario().press_key(Action::left, 0, 0.1)},
        {"a.coyote_time = 0.3", jump, Scenario(jump).press_key(Action::jump, 0.6, 0.7)},
        {"move.model = 'direct'\na.air_control = 1", jump,
         Scenario(jump).press_key(Action::left, 0.2, 0.3)},
        {"a.step_offset = 0.1", walk, Scenario().press_key(Action::forward, 0, 2)}};
    for (const auto& [text, irrelevant, relevant] : cases) {
        open_file(
            std::string(text) +
            "\nblind = true\nstart.yaw = 0\nboxes = [{ center = [0, 0.1, 4], size = [2, 0.2, 2] "
            "}]");
        run_for(2, irrelevant);
        EXPECT_FALSE(get_ab_test(app_state)->has_tried(1)) << text;
        run_for(2.1, relevant);
        EXPECT_TRUE(get_ab_test(app_state)->has_tried(1)) << text;
    }
    EXPECT_EQ(get_ab_test(app_state)->get_target_markers().ring, (Vec3{0, 0.2, 4}));
}

TEST_F(ValueSearchSession, TaskMarkersAreAlwaysVisible) {
    constexpr std::array differences{"a.decelerationRate = 0.3", "a.RotationSmoothTime = 0.3",
                                     "a.coyote_time = 0.3",      "a.slope_limit = 30",
                                     "a.step_offset = 0.1",      "a.walk_speed = 3",
                                     "a.follow.damping = 2"};
    constexpr std::array views{"",
                               "start.pitch = 90",
                               "start.pitch = 15",
                               "camera.mode = 'follow'",
                               "camera.mode = 'follow'\nfov = 40\nstart.follow_orbit = 0",
                               "projection = 'orthographic'\nstart.distance = 5"};
    for (const Vec2 viewport_size : {Vec2{944, 720}, Vec2{390, 590}, Vec2{508, 390}}) {
        for (const char* difference : differences) {
            for (const char* view : views) {
                SCOPED_TRACE(fmt::format("{}, {}, {}", viewport_size.x, difference, view));
                open_file(fmt::format("blind = true\n{}\n{}", difference, view));
                run_for(0.1, Scenario().add_event(0, Resize{viewport_size}));
                run_for(1);
                const TargetMarkers& target = get_ab_test(app_state)->get_target_markers();
                std::vector<Vec3> markers = target.route;
                if (target.ring) markers.push_back(*target.ring);
                ASSERT_FALSE(markers.empty());
                for (const Vec3 marker : markers)
                    ASSERT_TRUE(is_on_screen(app_state.make_snapshot().view, marker));
            }
        }
    }
}

TEST_F(ValueSearchSession, TurnTaskUsesRunningAndCloseView) {
    open_file("find = 'RotationSmoothTime'");
    run_for(1.5, Scenario().press_key(Action::back, 0));
    EXPECT_NEAR(app_state.make_snapshot().visual.ground_speed, 5.37, 0.1);
    EXPECT_EQ(app_state.get_viewpoint().distance, 12);
    EXPECT_GE(get_ab_test(app_state)->get_target_markers().route.size(), 4U);
}

TEST_F(ValueSearchSession, ResultIsReportedAndUndoable) {
    app_state.start_search(get_param("pan.deceleration_rate"));
    const auto get_loss = [&] {
        return std::abs(std::log(get_half_life(get_rate()) / get_half_life(0.4)));
    };
    while (!get_ab_test(app_state)->is_over()) {
        try_both_sides();
        const double first = get_loss();
        app_state.show_side(2);
        if (first < get_loss()) app_state.show_side(1);
        app_state.submit_answer(AppState::TestAnswer::pick);
    }
    EXPECT_THAT(
        get_ab_test(app_state)->get_verdict(),
        testing::AllOf(HasSubstr("is about as good"), HasSubstr("nearest preset is Floaty")));
    EXPECT_EQ(app_state.get_user_project(), Project{});
    app_state.keep_values();
    EXPECT_NEAR(app_state.get_user_project().params.pan.deceleration_rate, 0.4, 0.03);
    app_state.undo();
    EXPECT_EQ(app_state.get_user_project(), Project{});
}

TEST_F(ValueSearchSession, LinkAcceptsParamAlias) {
    open_document(
        app_state,
        parse_link(format_link("", to_link_content(parse_tuning_file("find = 'friction'", "f")))));
    EXPECT_TRUE(get_ab_test(app_state) != nullptr && get_ab_test(app_state)->is_search());
    EXPECT_EQ(app_state.get_params().pan.curve, PanCurve::android);
    EXPECT_THAT([&] { open_file("find = 'gravity'"); },
                testing::ThrowsMessage<InputError>(HasSubstr("must be one of")));
}

}  // namespace
}  // namespace flingwalk
