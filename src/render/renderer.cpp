#include "render/renderer.h"

#include <algorithm>
#include <array>
#include <functional>

#include "render/face_shadows.h"

namespace flingwalk {

Renderer::Renderer() {
    glBindTexture(GL_TEXTURE_2D, shadow_map_.get());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, shadow_map_texels, shadow_map_texels, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.get(),
                           0);
    const GLenum no_color = GL_NONE;
    glDrawBuffers(1, &no_color);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::draw(const DrawList& draw_list, const std::shared_ptr<const Scene>& scene,
                    glm::ivec2 pixel_size) {
    if (scene != scene_) set_scene(scene);
    begin_frame(draw_list, pixel_size);

    Boxes boxes = list_visible_boxes();
    // Overlapping edges blend, so the order shows. It must not depend on the scene's file.
    std::ranges::sort(boxes, {}, [&](const BoxInstance& box) {
        return glm::dot(box.center, frame_.camera_forward);
    });
    // Not shading what an opaque character hides saves about 3% of a frame of the follow camera,
    // together with the mirrored box of capsule_box.glsl.
    const bool is_opaque = std::ranges::all_of(
        draw_list.capsules, [](const CapsuleInstance& part) { return part.color.a == 1; });
    if (is_opaque) draw_character_depth(draw_list.capsules);
    draw_faces(boxes, draw_list.shadow_caster);
    draw_sky();
    if (scene->map_image) {
        draw_map_image(draw_list);
    } else {
        const Boxes patches = draw_list.shows_patches
                                  ? cull_boxes(all_patches_, frame_, glm::vec3{0, 1, 0})
                                  : Boxes{};
        draw_paving(patches);
        draw_ground_shadows();
        draw_patches(patches);
    }
    draw_edges(boxes);
    flush_if_software();

    draw_decals(draw_list.decals, DepthLayer::scene);
    draw_decals(draw_list.overlay_decals, DepthLayer::overlay);
    draw_silhouettes(draw_list, boxes);
    if (!is_opaque) draw_character_depth(draw_list.capsules);
    draw_character(draw_list.capsules);
    draw_character_depth(draw_list.ghost);
    draw_character(draw_list.ghost);
    draw_outlines(draw_list.outlines);
    flush_if_software();
}

void Renderer::set_scene(const std::shared_ptr<const Scene>& scene) {
    scene_ = scene;
    shadow_map_center_.reset();
    all_boxes_.clear();
    all_patches_.clear();
    for (const Box& box : scene->boxes)
        (box.is_solid ? all_boxes_ : all_patches_).push_back(to_instance(box));
}

void Renderer::begin_frame(const DrawList& draw_list, glm::ivec2 pixel_size) {
    flush_fences_.clear();
    retain_flush_fence();  // Of the last swap.
    view_ = draw_list.view;
    const Vec2 ground_focus = get_ground_focus(view_);
    const bool is_shadow_map_stale =
        !shadow_map_center_ ||
        glm::distance(*shadow_map_center_, ground_focus) > shadow_map_half_extent / 4;
    if (is_shadow_map_stale) shadow_map_center_ = ground_focus;

    const glm::ivec2 viewport{
        glm::max(glm::round(draw_list.viewport_fraction * Vec2{pixel_size}), 1.0)};
    frame_ = make_frame_uniforms(draw_list, viewport.y, shadow_map_center_.value_or(ground_focus));
    // Sized before it is bound to the block: OpenGL 3.3 is unclear on the other order.
    glBindBuffer(GL_UNIFORM_BUFFER, uniform_buffer_.get());
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame_, &frame_, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniform_buffer_.get());
    glFrontFace(GL_CW);
    if (is_shadow_map_stale) draw_shadow_map();

    glViewport(0, pixel_size.y - viewport.y, viewport.x, viewport.y);
    set_pass_state({.writes_depth = true});
    glClearColor(draw_list.clear_color.r, draw_list.clear_color.g, draw_list.clear_color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/// llvmpipe 22.3 can free a flush's fence while a rasterizer thread still holds its mutex, which
/// corrupts the heap. A sync object keeps that fence alive until the frame has been presented.
void Renderer::retain_flush_fence() {
    if (is_software_) flush_fences_.emplace_back();
}

/// A software driver's threads rasterize while this one prepares the rest, which saves 8% of a
/// frame. A phone's tiled GPU would have to store the whole framebuffer at each flush.
void Renderer::flush_if_software() {
    if (!is_software_) return;
    retain_flush_fence();
    glFlush();
}

void Renderer::draw_quad(Program& program) const {
    program.use();
    glBindVertexArray(no_attributes_.get());
    glDrawArrays(GL_TRIANGLES, 0, quad_vertices);
}

void Renderer::draw_capsules(Program& program, GLsizei vertices_per_instance,
                             const Capsules& capsules) const {
    std::vector<CapsuleAttributes> instances;
    instances.reserve(capsules.size());
    for (const CapsuleInstance& capsule : capsules)
        instances.push_back(
            {capsule.from - view_.position, capsule.to - view_.position,
             static_cast<float>(capsule.radius), static_cast<float>(capsule.inner_radius),
             capsule.visor_yaw_deg ? from_xz(get_heading(*capsule.visor_yaw_deg), 0) : Vec3{0},
             capsule.color});
    capsule_instances_.draw(program, vertices_per_instance, instances);
}

Renderer::Boxes Renderer::list_visible_boxes(std::optional<glm::vec3> light_direction) const {
    Boxes boxes = cull_boxes(all_boxes_, frame_, light_direction);
    std::erase_if(boxes, [&](const BoxInstance& box) { return contains_camera(box, view_); });
    return boxes;
}

/// For shadows on boxes. They are static, so it is drawn again only when the view has moved.
void Renderer::draw_shadow_map() {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_.get());
    glViewport(0, 0, shadow_map_texels, shadow_map_texels);
    set_pass_state({.writes_depth = true, .culled_face = GL_BACK});
    glClear(GL_DEPTH_BUFFER_BIT);
    box_instances_.draw(box_depth_, cube_vertices, all_boxes_);
    retain_flush_fence();  // Binding another framebuffer flushes.
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    update_shadowed_faces(all_boxes_, frame_);
}

/// Before the ground, so that the ground behind a box is not shaded.
void Renderer::draw_faces(const Boxes& boxes, const CapsuleInstance& shadow_caster) {
    // Omitting the shadows and contours that are too small to see saves 6% of a view of the whole
    // town.
    constexpr double min_points_per_meter = 12;
    // m. A larger box may be near although its center is not, and needs per-pixel fog.
    constexpr float max_distant_radius = 15;
    const bool is_close_up =
        view_.viewport_size.y / (2 * get_frustum_half_height(view_, view_.focus_distance)) >
        min_points_per_meter;
    const Vec2 ground_focus = get_ground_focus(view_);
    const std::array character{get_caster_bounds(shadow_caster)};
    Boxes shadowed;
    Boxes unshadowed;
    Boxes distant;
    Boxes buildings;
    for (const BoxInstance& box : boxes) {
        const bool is_near =
            is_close_up && glm::distance(to_xz(box.center), ground_focus) < shadow_map_half_extent;
        if (box.is_building) {
            buildings.push_back(box);
        } else if (!is_near && box.bounding_radius <= max_distant_radius) {
            distant.push_back(box);
        } else {
            const FaceMask faces =
                box.shadowed_faces | find_shadowed_faces(box, character, frame_.sun_direction);
            if (faces != 0) shadowed.push_back(set_face_mask(box, faces));
            if (faces != all_faces) unshadowed.push_back(set_face_mask(box, all_faces ^ faces));
        }
    }
    set_pass_state({.writes_depth = true, .culled_face = GL_BACK, .clips_below_ground = true});
    glBindTexture(GL_TEXTURE_2D, shadow_map_.get());
    box_instances_.draw(unshadowed_box_, cube_vertices, unshadowed);
    box_instances_.draw(shadowed_box_, cube_vertices, shadowed);
    box_instances_.draw(building_, cube_vertices, buildings);
    box_instances_.draw(far_box_, cube_vertices, distant);
}

/// The ground ends at the horizon.
void Renderer::draw_sky() {
    if (frame_.horizon_clip_y >= 1) return;
    set_pass_state({.layer = DepthLayer::ground});
    draw_quad(sky_);
}

/// It is unlit, so that it keeps its colors. Only the character's shadow darkens it.
void Renderer::draw_map_image(const DrawList& draw_list) {
    set_pass_state({.layer = DepthLayer::over_ground, .writes_depth = true});
    map_texture_.draw(draw_list, frame_);
    set_pass_state({.layer = DepthLayer::ground});
    draw_quad(map_surround_);
    set_pass_state({.layer = DepthLayer::over_ground, .blend = Blend::multiply});
    draw_quad(map_image_shadow_);
}

/// The grid shows the camera's motion. The patches' depth keeps it out of the streets and the
/// lawns.
void Renderer::draw_paving(const Boxes& patches) {
    set_pass_state({.layer = DepthLayer::over_ground, .writes_depth = true});
    box_instances_.draw(patch_base_, quad_vertices, patches);
    set_pass_state({.layer = DepthLayer::ground});
    draw_quad(ground_);
}

/// Each shadow redraws the ground with a minimum blend, so overlaps are no darker.
void Renderer::draw_ground_shadows() {
    set_pass_state({.layer = DepthLayer::over_ground, .blend = Blend::min});
    box_instances_.draw(box_shadow_, quad_vertices, list_visible_boxes(frame_.sun_direction));
    draw_quad(character_shadow_);
}

/// They tint the ground after the shadows, so that those show on them.
void Renderer::draw_patches(const Boxes& patches) {
    set_pass_state({.layer = DepthLayer::over_ground, .blend = Blend::multiply});
    box_instances_.draw(patch_, quad_vertices, patches);
}

/// Antialiased lines hide the boxes' jagged outlines where there is no multisampling.
void Renderer::draw_edges(const Boxes& boxes) {
    constexpr GLsizei edge_count = 12;
    set_pass_state({.clips_below_ground = true, .blend = Blend::alpha});
    box_instances_.draw(box_edge_, edge_count * quad_vertices, boxes);
}

/// Trails and markers come before the character, which stands on them.
void Renderer::draw_decals(const Capsules& decals, DepthLayer layer) {
    set_pass_state({.layer = layer, .blend = Blend::alpha});
    draw_capsules(decal_, quad_vertices, decals);
}

/// They pass only where a box is nearer, and so show a hidden character.
void Renderer::draw_silhouettes(const DrawList& draw_list, const Boxes& boxes) {
    Capsules shapes;
    for (const CapsuleInstance& part : draw_list.capsules) {
        if (std::ranges::any_of(
                boxes, [&](const BoxInstance& box) { return can_occlude(box, part, view_); }))
            shapes.push_back(
                {part.from, part.to, part.radius, {draw_list.silhouette_color, part.color.a}});
    }
    set_pass_state({.depth_test = GL_GREATER, .culled_face = GL_FRONT, .blend = Blend::alpha});
    draw_capsules(flat_capsule_, cube_vertices, shapes);
}

/// The depth of the fully covered pixels keeps a translucent character from showing its interior.
void Renderer::draw_character_depth(const Capsules& parts) {
    set_pass_state({.writes_depth = true, .writes_color = false, .culled_face = GL_FRONT});
    draw_capsules(capsule_depth_, cube_vertices, parts);
}

/// From far to near, since the edges blend.
void Renderer::draw_character(Capsules parts) {
    std::ranges::sort(parts, std::greater{}, [&](const CapsuleInstance& part) {
        return glm::dot(part.from + part.to, Vec3{frame_.camera_forward});
    });
    set_pass_state({.culled_face = GL_FRONT, .blend = Blend::alpha});
    draw_capsules(capsule_, cube_vertices, parts);
}

/// They show a character that has faded out near the camera.
void Renderer::draw_outlines(const Capsules& outlines) {
    set_pass_state({.layer = DepthLayer::overlay, .culled_face = GL_FRONT, .blend = Blend::alpha});
    draw_capsules(flat_capsule_, cube_vertices, outlines);
}

}  // namespace flingwalk
