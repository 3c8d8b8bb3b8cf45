#include <gmock/gmock.h>

#include <numbers>
#include <random>

#include <imgui.h>

#include "app/window/background_loader.h"
#include "app/window/draw_list_builder.h"
#include "app/window/gl_window.h"
#include "app/window/imgui_renderer.h"
#include "app/window/scene_renderer.h"
#include "render/face_shadows.h"
#include "test_images.h"
#include "tuning/app_state_fixture.h"
#include "ui/widgets/palette.h"

namespace flingwalk {
namespace {

struct Renderer : testing::Test {
    /// The centroid of the character's colors, in points from the top left.
    Vec2 find_character_center(const Snapshot& snapshot, const std::vector<Box>& boxes,
                               SceneRenderer& renderer, int density = 1) {
        const RenderTarget target(glm::ivec2{snapshot.view.viewport_size} * density, 0);
        renderer.draw(build_draw_list(snapshot), make_scene(boxes), target.get_pixel_size(),
                      target.get_framebuffer());
        const Image image = read_image(target.get_pixel_size());
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});

        Vec3 sum{0};
        for (int i = 0; i < image.pixel_size.x * image.pixel_size.y; ++i) {
            const int row = image.pixel_size.y - 1 - i / image.pixel_size.x;
            const bool is_orange = image.rgb[3 * i] > image.rgb[3 * i + 2] + 110;
            const bool is_navy = image.rgb[3 * i] < 70 && image.rgb[3 * i + 2] < 110;
            if (is_orange || is_navy) sum += Vec3{i % image.pixel_size.x + 0.5, row + 0.5, 1};
        }
        return sum.z > 0 ? Vec2{sum} / (sum.z * density) : Vec2{-1};
    }

    /// Counts the pixels within `tolerance` of `color`, on a scale of 0 to 255 per channel.
    int count_pixels(const DrawList& draw_list, const std::vector<Box>& boxes, glm::vec3 color,
                     float tolerance = 3) {
        const RenderTarget target(glm::ivec2{draw_list.view.viewport_size}, 0);
        single_sample_renderer.draw(draw_list, make_scene(boxes), target.get_pixel_size(),
                                    target.get_framebuffer());
        const Image image = read_image(target.get_pixel_size());
        int pixel_count = 0;
        for (std::size_t i = 0; i < image.rgb.size(); i += 3) {
            const glm::vec3 error = glm::abs(
                glm::vec3{image.rgb[i], image.rgb[i + 1], image.rgb[i + 2]} - 255.0F * color);
            pixel_count += std::max({error.r, error.g, error.b}) <= tolerance ? 1 : 0;
        }
        return pixel_count;
    }

    static Scenario make_small_scenario() {
        Scenario scenario;
        scenario.start.viewport_size = {320, 200};
        return scenario;
    }

    GlWindow window{GlWindow::Mode::off_screen};
    SceneRenderer single_sample_renderer{0};
};

TEST_F(Renderer, MoveRightIsScreenRightAtAnyYaw) {
    for (const double yaw_deg : {0, 75, 180, 290}) {
        Scenario scenario = make_small_scenario()
                                .press_key(Action::right, 0)
                                .set_param(0, "camera.keep_in_view", 0);
        scenario.start.view.yaw_deg = yaw_deg;
        const Vec2 moved = find_character_center(scenario.run_to(1.2), {}, single_sample_renderer) -
                           find_character_center(scenario.run_to(0), {}, single_sample_renderer);
        EXPECT_GT(moved.x, 25) << yaw_deg;
        EXPECT_LT(std::abs(moved.y), 6) << yaw_deg;
    }
}

TEST_F(Renderer, MatchesPointerProjectionAtAnyDensity) {
    for (const int projection : {0, 1}) {
        for (const double pitch_deg : {5, 50, 90}) {
            Scenario scenario = make_small_scenario().set_param(0, "camera.projection", projection);
            scenario.start.view.pitch_deg = pitch_deg;
            scenario.start.character = {3, 0, -2};
            const Snapshot snapshot = scenario.run_to(0.1);
            const Vec2 expected = project_to_screen(snapshot.view, {3, 1.05, -2});
            for (const int density : {1, 2})
                EXPECT_LT(glm::distance(
                              find_character_center(snapshot, {}, single_sample_renderer, density),
                              expected),
                          4)
                    << pitch_deg;
        }
    }
}

TEST_F(Renderer, OccludedCharacterShowsSilhouette) {
    const Snapshot snapshot = make_small_scenario().run_to(0);
    const auto count_silhouette_pixels = [&](double wall_z) {
        return count_pixels(build_draw_list(snapshot), {{{0, 3, wall_z}, {4, 6, 1}}},
                            DrawList{}.silhouette_color);
    };
    EXPECT_GT(count_silhouette_pixels(-2), 60);
    // A blended pixel between a hand and its arm can have the silhouette's color.
    EXPECT_LT(count_silhouette_pixels(2), 3);
}

TEST_F(Renderer, CharacterFadesNearCamera) {
    const std::vector<Box> wall{{{0, 3, -1}, {20, 6, 1}}};
    for (const double orbit : {0.0, 0.5, 1.0}) {
        for (const double wall_distance : {0.3, 0.45, 0.6}) {
            Scenario scenario = make_small_scenario();
            scenario.boxes = wall;
            scenario.params.camera.mode = CameraMode::follow;
            scenario.start.view.follow_orbit = orbit;
            scenario.start.character.z = wall_distance - 0.5;
            const int orange =
                count_pixels(build_draw_list(scenario.run_to(1)), wall, palette::live, 25);
            EXPECT_GT(orange, 150) << orbit << ' ' << wall_distance;
            EXPECT_LT(orange, 320 * 200 / 20) << orbit << ' ' << wall_distance;
        }
    }
}

TEST(Silhouette, IncludesEveryOccludedCapsule) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> distribution(-1, 1);
    const auto make_random_point = [&](double extent) {
        return Vec3{distribution(random), distribution(random), distribution(random)} * extent;
    };
    int hidden = 0;
    int skipped = 0;
    for (int round = 0; round < 2000; ++round) {
        const Vec3 origin{0, 20, 0};  // Above the ground plane.
        const std::vector boxes{Box{origin + make_random_point(3), Vec3{2} + make_random_point(1.9),
                                    make_random_point(180)}};
        const CapsuleInstance capsule{origin + make_random_point(1), origin + make_random_point(1),
                                      0.3};
        const View view{.position = origin + make_random_point(8)};
        const Vec3 point = (round % 2 == 0 ? capsule.from : capsule.to) +
                           glm::normalize(make_random_point(1)) * capsule.radius;
        const bool is_hidden = CollisionWorld(boxes).cast_line(view.position, point) < 1;
        const bool is_kept = can_occlude(to_instance(boxes[0]), capsule, view);
        ASSERT_TRUE(is_kept || !is_hidden) << round;
        hidden += is_hidden ? 1 : 0;
        skipped += is_kept ? 0 : 1;
    }
    EXPECT_GT(hidden, 100);
    EXPECT_GT(skipped, 500);
}

TEST_F(Renderer, GhostFadesWhereItOverlapsCharacter) {
    const Snapshot snapshot = make_small_scenario().set_param(0, "camera.mode", 1).run_to(1);
    const glm::vec3 pale{0.45, 0.75, 0.85};
    EXPECT_EQ(count_pixels(build_draw_list(snapshot, snapshot), {}, palette::live, 25),
              count_pixels(build_draw_list(snapshot), {}, palette::live, 25));
    Snapshot offset_snapshot = snapshot;
    offset_snapshot.visual.position.x += 1;
    EXPECT_GT(count_pixels(build_draw_list(snapshot, offset_snapshot), {}, pale, 35) -
                  count_pixels(build_draw_list(snapshot), {}, pale, 35),
              500);
}

struct MapRenderer : Renderer {
    /// From above. The view is about 11 m high.
    Image render_map(const TestImage& ground, double half_extent, int projection = 1) {
        Scenario above = make_small_scenario().set_param(0, "camera.projection", projection);
        above.start.view.pitch_deg = 90;
        DrawList draw_list = build_draw_list(above.run_to(0.1));
        draw_list.map_half_extents = Vec2{half_extent};
        MapTexture& texture = single_sample_renderer.get_map_texture();
        texture.reset(ground.size);
        for (const ImageTile& tile : decode_bytes(encode_image(ground))) texture.upload(tile);
        const RenderTarget target({320, 200}, 0);
        single_sample_renderer.draw(draw_list, make_scene({}, std::make_shared<MapImage>()),
                                    target.get_pixel_size(), target.get_framebuffer());
        return read_image(target.get_pixel_size());
    }

    static int get_green(const Image& image, int x, int y) {
        return image.rgb[3 * ((199 - y) * 320 + x) + 1];
    }
};

TEST_F(MapRenderer, ImageIsUprightAndFiltered) {
    const Image quadrants = render_map(make_quadrant_image({64, 64}), 5);
    for (int quadrant = 0; quadrant < 4; ++quadrant)
        EXPECT_EQ(get_green(quadrants, 100 + quadrant % 2 * 120, 40 + quadrant / 2 * 120),
                  quadrant_colors.at(quadrant).g);
    EXPECT_EQ(get_green(quadrants, 10, 40), get_green(quadrants, 310, 160));

    const auto make_stripes = [](int width) {
        TestImage striped{{2048, 2}};
        for (int i = 0; i < 4096; ++i)
            striped.pixels.emplace_back(glm::ivec3(i / width % 2 * 255), 255);
        return striped;
    };
    // A pixel spans 14 texels. Stripes of 8 must merge, and those of 32 must stay sharp.
    for (const int projection : {0, 1}) {
        const Image fine = render_map(make_stripes(8), 4, projection);
        const Image coarse = render_map(make_stripes(32), 4, projection);
        int black = 0;
        for (int x = 100; x < 200; ++x) {
            EXPECT_NEAR(get_green(fine, x, 40), 128, 3);
            black += get_green(coarse, x, 40) == 0 ? 1 : 0;
        }
        EXPECT_GT(black, 15) << projection;
    }
}

TEST_F(MapRenderer, MagnifiedEdgeIsAtMostTwoPixelsWide) {
    for (const int projection : {0, 1}) {
        const Image image = render_map(make_quadrant_image({2, 2}), 5, projection);
        int blended_count = 0;
        for (int x = 100; x < 220; ++x) {
            const int green = get_green(image, x, 40);
            blended_count += green != quadrant_colors[0].g && green != quadrant_colors[1].g ? 1 : 0;
        }
        EXPECT_LE(blended_count, 2) << projection;
    }
}

TEST_F(MapRenderer, TilesJoinWithoutSeams) {
    // Each is one texel thick, so it has two of the quadrants, and three tiles.
    for (const int projection : {0, 1}) {
        const Image wide = render_map(make_quadrant_image({5001, 1}), 5, projection);
        const Image tall = render_map(make_quadrant_image({1, 5001}), 5, projection);
        for (int offset = 4; offset < 85; ++offset) {
            ASSERT_EQ(get_green(wide, 160 - offset, 40), quadrant_colors[0].g) << offset;
            ASSERT_EQ(get_green(wide, 160 + offset, 40), quadrant_colors[1].g) << offset;
            ASSERT_EQ(get_green(tall, 100, 100 - offset), quadrant_colors[0].g) << offset;
            ASSERT_EQ(get_green(tall, 100, 100 + offset), quadrant_colors[2].g) << offset;
        }
    }
}

TEST_F(MapRenderer, SwitchingImageDoesNotWaitForPreviousDecoding) {
    const std::string jpeg = encode_image(make_quadrant_image({8, 8}), ImageFormat::jpeg);
    const auto slow = std::make_shared<const MapImage>(MapImage{"slow", {8, 8}, "corrupt"});
    const auto next = std::make_shared<const MapImage>(MapImage{"next", {8, 8}, jpeg});
    std::promise<void> has_switched;
    const std::shared_future<void> switched = has_switched.get_future();
    BackgroundLoader loader([&](const MapImage& image) {
        EXPECT_EQ(switched.wait_for(std::chrono::seconds(20)), std::future_status::ready);
        return decode_image(image);
    });
    MapTexture& texture = single_sample_renderer.get_map_texture();
    loader.update_texture(texture, slow, false);
    loader.update_texture(texture, next, false);
    EXPECT_GT(slow.use_count(), 1) << "Its task has ended, so the call has waited for it.";
    has_switched.set_value();
    EXPECT_NO_THROW(loader.update_texture(texture, next, true));
    EXPECT_FALSE(loader.is_busy());
    EXPECT_EQ(slow.use_count(), 1);
}

TEST(Ghost, OpacityFollowsPoseDifference) {
    const Snapshot live = Scenario().set_param(0, "camera.mode", 1).run_to(1);
    const auto get_opacity = [&](Vec3 offset, double turned_deg) {
        Snapshot ghost = live;
        ghost.visual.position += offset;
        ghost.visual.facing_deg += turned_deg;
        const DrawList draw_list = build_draw_list(live, ghost);
        return draw_list.ghost.empty() ? 0 : draw_list.ghost.front().color.a;
    };
    EXPECT_EQ(get_opacity({0, 0, 0}, 0), 0);
    EXPECT_GT(get_opacity({0, 0, 0}, 15), 0.5);
    EXPECT_GT(get_opacity({0, 0, 1.5}, 0), 0.8);
    EXPECT_LT(get_opacity({0, 0, -1.5}, 0), 0.25);
}

TEST(FocusMarkers, ShowOnlyAfterFling) {
    const Snapshot stationary = Scenario().run_to(0.1);
    const Snapshot walked = Scenario().press_key(Action::right, 0).run_to(8);
    ASSERT_GT(walked.rig.map.focus.x, 1);
    EXPECT_THAT(build_draw_list(walked, stationary).overlay_decals, testing::IsEmpty());
    const Snapshot flung = Scenario().fling(0, {400, 400}, {1000, 0}).run_to(1);
    EXPECT_THAT(build_draw_list(flung, stationary).overlay_decals, testing::SizeIs(2));
}

TEST_F(AppStateTest, DistantBoundsDrawLawnsInsteadOfSea) {
    app_state.load_scene({}, default_window_start, load_builtin_course());
    EXPECT_TRUE(build_draw_list(app_state.make_snapshot(), app_state, {}).shows_patches);
    app_state.commit_edit(make_values_patch({{&get_param("pan.bounds_center_x"), 400}}));
    run_for(0.1);
    const DrawList draw_list = build_draw_list(app_state.make_snapshot(), app_state, {});
    EXPECT_FALSE(draw_list.shows_patches);
    EXPECT_GT(draw_list.decals.size(), 50U);
}

TEST_F(AppStateTest, FollowCameraHidesNearbyTrail) {
    run_for(2, Scenario().press_key(Action::forward, 0, 1.5));
    EXPECT_GT(build_draw_list(app_state.make_snapshot(), app_state, {}).decals.size(), 20U);
    app_state.commit_edit(make_camera_toggle_patch(app_state.get_params().camera.mode));
    run_for(2);
    EXPECT_THAT(build_draw_list(app_state.make_snapshot(), app_state, {}).decals,
                testing::IsEmpty());
}

TEST_F(Renderer, JointsOccludeGeometryBehindThem) {
    DrawList draw_list =
        build_draw_list(make_small_scenario().set_param(0, "camera.mode", 1).run_to(1));
    draw_list.capsules = {{{0, 0.5, 0}, {0, 1.5, 0}, 0.5, {0, 0, 0, 1}}};
    const int dark = count_pixels(draw_list, {}, glm::vec3{0}, 30);
    // The limb's center is farther than the body's, and its end protrudes in front.
    draw_list.capsules.push_back({{0, 1, -0.7}, {0, 1, 0.8}, 0.1, {0, 0, 0, 1}});
    EXPECT_EQ(count_pixels(draw_list, {}, glm::vec3{0}, 30), dark);
}

TEST_F(Renderer, CharacterShadowMatchesOnBoxAndGround) {
    Scenario scenario = make_small_scenario();
    scenario.start.view.pitch_deg = 90;
    scenario.start.view.distance = 5;
    const DrawList draw_list = build_draw_list(scenario.run_to(0));
    const int on_ground = count_pixels(draw_list, {}, glm::vec3{170, 166, 169} / 255.0F, 8);
    const Box slab{.center = {0, 0, 0}, .size = {20, 0.02, 20}, .color = 0xFFFFFF};
    EXPECT_GT(on_ground, 500);
    EXPECT_NEAR(count_pixels(draw_list, {slab}, glm::vec3{180, 188, 216} / 255.0F, 8), on_ground,
                0.15 * on_ground);
}

TEST_F(Renderer, BoxShadowMatchesOnBoxAndGround) {
    Scenario scenario = make_small_scenario();
    scenario.start.character = {90, 0, 0};
    scenario.start.view = {.pitch_deg = 90, .distance = 12};
    const DrawList draw_list =
        build_draw_list(scenario.set_param(0, "camera.projection", 1).run_to(0.01));
    const Box slab{.center = {0, 0, 0}, .size = {18, 0.02, 12}, .color = 0xFFFFFF};
    const std::vector<Box> crowd(500, {.center = {0, 0, 15}, .size = {1, 1, 1}});
    Rng rng(3);
    for (int trial = 0; trial < 8; ++trial) {
        std::vector<Box> boxes{{.center = {-5, 6, -3},
                                .size = {rng(2, 4), rng(1, 2), rng(1, 4)},
                                .rotation_deg = {rng(0, 90), rng(0, 360), 0},
                                .color = 0}};
        // Above some box count, the renderer skips the pairwise shadow test.
        if (trial % 2 == 1) boxes.insert(boxes.end(), crowd.begin(), crowd.end());
        // The tolerance covers from full shadow to half shadow.
        const int on_ground = count_pixels(draw_list, boxes, glm::vec3{188, 181, 177} / 255.0F, 19);
        boxes.push_back(slab);
        EXPECT_GT(on_ground, 900);
        EXPECT_NEAR(count_pixels(draw_list, boxes, glm::vec3{199, 205, 226} / 255.0F, 20),
                    on_ground, 0.05 * on_ground)
            << trial;
    }
}

TEST(FaceShadows, MaskIsConservativeAndTight) {
    Rng rng(9);
    const auto make_random_box = [&] {
        return Box{.center = {rng(-3, 3), rng(20, 26), rng(-3, 3)},
                   .size = {rng(0.1, 4), rng(0.1, 4), rng(0.1, 4)},
                   .rotation_deg = {rng(0, 90), rng(0, 360), 0}};
    };
    const Vec3 sun = -get_view_axes(58, 52).forward;
    int shadowed = 0;
    int kept = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Box box = make_random_box();
        const std::vector others{make_random_box()};
        const CollisionWorld collision(others);
        const std::array casters{to_instance(box), to_instance(others[0])};
        const FaceMask faces = find_shadowed_faces(casters[0], casters, glm::vec3{sun});
        for (unsigned face = 0; face < 6; ++face) {
            const int axis = static_cast<int>(face / 2);
            const double side = face % 2 == 0 ? 0.5 : -0.5;
            const bool is_sunward =
                glm::dot(make_euler_rotation(box.rotation_deg)[axis], sun) * side > 0;
            bool has_shadow = false;
            for (int sample = 0; sample < 30 && is_sunward; ++sample) {
                Vec3 position = Vec3{rng(-0.5, 0.5), rng(-0.5, 0.5), rng(-0.5, 0.5)} * box.size;
                position[axis] = side * (box.size[axis] + 0.03);
                position = box.center + make_euler_rotation(box.rotation_deg) * position;
                has_shadow = has_shadow || collision.cast_line(position + 30.0 * sun, position) < 1;
            }
            const bool is_kept = (faces >> face) % 2 == 1;
            ASSERT_TRUE(is_kept || !has_shadow) << trial;
            shadowed += has_shadow ? 1 : 0;
            kept += is_kept ? 1 : 0;
        }
    }
    EXPECT_GT(shadowed, 100);
    EXPECT_LT(kept, 2 * shadowed);
}

TEST_F(Renderer, TranslucentUiShapesBlendOnce) {
    const RenderTarget target({200, 100}, 0);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {200, 100};
    ImGuiRenderer renderer;
    renderer.upload_font();
    ImGui::NewFrame();
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    canvas.AddRectFilled({10, 10}, {190, 40}, IM_COL32(255, 0, 0, 100), 10);
    canvas.AddCircleFilled({50, 70}, 20, IM_COL32(255, 0, 0, 100), 41);
    ImGui::Render();
    renderer.draw(target.get_pixel_size());
    ImGui::DestroyContext();

    const Image image = read_image(target.get_pixel_size());
    const double pi = std::numbers::pi;
    EXPECT_NEAR(static_cast<double>(std::ranges::count(image.rgb, 100)),
                180 * 30 - (4 - pi) * 10 * 10 + pi * 20 * 20, 25);
    EXPECT_EQ(std::ranges::max(image.rgb), 100);
}

TEST_F(Renderer, WaterAndRoofUseDistinctColors) {
    Scenario scenario = make_small_scenario();
    scenario.start.view = {.focus = {20, 0}, .pitch_deg = 90, .distance = 8};
    const DrawList draw_list = build_draw_list(scenario.run_to(0));
    const Box water{
        .center = {20, 0, 0}, .size = {90, 1, 90}, .color = 0x8CBEC0, .is_solid = false};
    EXPECT_EQ(count_pixels(draw_list, {water}, glm::vec3{0x8C, 0xBE, 0xC0} / 255.0F), 320 * 200);
    const Box house{.center = {20, 1, 0}, .size = {6, 2, 6}, .color = 0xF2E8D8};
    EXPECT_GT(count_pixels(draw_list, {house}, glm::vec3{0xC9, 0x67, 0x4A} / 255.0F, 40), 30'000);
}

TEST_F(Renderer, SkipsBoxContainingMapCamera) {
    const Snapshot snapshot = make_small_scenario().run_to(0);
    const Box box{.center = snapshot.view.position, .size = {1, 1, 8}, .color = 0};
    EXPECT_EQ(count_pixels(build_draw_list(snapshot), {box}, glm::vec3{0}, 30),
              count_pixels(build_draw_list(snapshot), {}, glm::vec3{0}, 30));
}

TEST(Culling, IsConservativeAndTight) {
    Rng rng(5);
    int visible_count = 0;
    int kept = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const DrawList draw_list =
            build_draw_list(Scenario{}.set_param(0, "camera.projection", trial % 2).run_to(0.01));
        const FrameUniforms frame = make_frame_uniforms(draw_list, 720, {});
        const Box box{.center = {rng(-25, 25), rng(0, 8), rng(-15, 25)},
                      .size = {rng(0.1, 6), rng(0.1, 6), rng(0.1, 6)},
                      .rotation_deg = {rng(0, 90), rng(0, 360), 0}};
        const std::array instance{to_instance(box)};
        for (const bool is_shadow : {false, true}) {
            bool is_visible = false;
            for (unsigned corner = 0; corner < 8; ++corner) {
                const Vec3 side = Vec3{corner & 1U, (corner >> 1U) & 1U, corner >> 2U} - 0.5;
                Vec3 point = box.center + make_euler_rotation(box.rotation_deg) * (side * box.size);
                if (is_shadow)
                    point -= Vec3{frame.sun_direction} * (point.y / frame.sun_direction.y);
                const glm::vec4 clip =
                    frame.to_clip * glm::vec4{point - draw_list.view.position, 1};
                is_visible = is_visible || std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
            }
            const bool is_kept =
                !cull_boxes(instance, frame,
                            is_shadow ? std::optional(frame.sun_direction) : std::nullopt)
                     .empty();
            EXPECT_TRUE(is_kept || !is_visible) << trial;
            visible_count += is_visible ? 1 : 0;
            kept += is_kept ? 1 : 0;
        }
    }
    EXPECT_GT(visible_count, 500);
    EXPECT_LT(kept, 1.2 * visible_count);
}

TEST_F(Renderer, DrawsWithAnySampleCount) {
    for (const int samples : {4, 4096}) {
        SceneRenderer renderer(samples);
        EXPECT_NEAR(find_character_center(make_small_scenario().run_to(0), {}, renderer).x, 160, 1)
            << samples;
    }
}

}  // namespace
}  // namespace flingwalk
