// Draws a DrawList and a scene's boxes, in the passes that docs/architecture.md lists. It targets
// 60 fps on a software driver. A saving that is noted in this directory or in shaders/ was measured
// there.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "render/box_instance.h"
#include "render/frame_uniforms.h"
#include "render/gl_objects.h"
#include "render/map_texture.h"
#include "render/pass_state.h"
#include "render/render_target.h"
#include "sim/scene.h"

namespace flingwalk {

class Renderer {
public:
    /// Needs a current OpenGL 3.3 context for its whole lifetime.
    Renderer();

    /// Fills the bound framebuffer.
    void draw(const DrawList& draw_list, const std::shared_ptr<const Scene>& scene,
              glm::ivec2 pixel_size);

    /// What a scene with a map image shows. The caller uploads it.
    [[nodiscard]] MapTexture& get_map_texture() { return map_texture_; }

private:
    /// See shaders/capsule_instance.glsl.
    struct CapsuleAttributes {
        glm::vec3 segment_start;
        glm::vec3 segment_end;
        float radius;
        float inner_radius;
        glm::vec3 visor_direction;
        Color color;
    };
    using Boxes = std::vector<BoxInstance>;
    using Capsules = std::vector<CapsuleInstance>;

    void set_scene(const std::shared_ptr<const Scene>& scene);
    void begin_frame(const DrawList& draw_list, glm::ivec2 pixel_size);
    void retain_flush_fence();
    void flush_if_software();
    void draw_quad(Program& program) const;
    void draw_capsules(Program& program, GLsizei vertices_per_instance,
                       const Capsules& capsules) const;
    /// Culls the solid boxes as `cull_boxes` does, and omits one that contains the camera.
    [[nodiscard]] Boxes list_visible_boxes(std::optional<glm::vec3> light_direction = {}) const;

    // The passes, in order.
    void draw_shadow_map();
    void draw_faces(const Boxes& boxes, const CapsuleInstance& shadow_caster);
    void draw_sky();
    void draw_map_image(const DrawList& draw_list);
    void draw_paving(const Boxes& patches);
    void draw_ground_shadows();
    void draw_patches(const Boxes& patches);
    void draw_edges(const Boxes& boxes);
    void draw_decals(const Capsules& decals, DepthLayer layer);
    void draw_silhouettes(const DrawList& draw_list, const Boxes& boxes);
    void draw_character_depth(const Capsules& parts);
    void draw_character(Capsules parts);
    void draw_outlines(const Capsules& outlines);

    Program sky_{{"sky.vert"}, {"sky.frag"}};
    Program ground_{{"ground.vert"}, {"ground.frag"}};
    Program map_surround_{{"map_surround.vert"}, {"map_surround.frag"}};
    Program map_image_shadow_{{"caster.glsl", "character_shadow.vert"},
                              {"caster.glsl", "map_image_shadow.frag"}};
    Program box_shadow_{{"box_instance.glsl", "box_shadow.vert"}, {"box_shadow.frag"}};
    Program character_shadow_{{"caster.glsl", "character_shadow.vert"},
                              {"caster.glsl", "character_shadow.frag"}};
    Program patch_{{"box_instance.glsl", "patch.vert"}, {"patch.frag"}};
    Program patch_base_{{"box_instance.glsl", "patch.vert"}, {"patch_base.frag"}};
    Program building_{{"box_instance.glsl", "caster.glsl", "building.vert"},
                      {"caster.glsl", "building.frag"}};
    Program box_depth_{{"box_instance.glsl", "box_depth.vert"}, {"box_depth.frag"}};
    Program shadowed_box_{{"box_instance.glsl", "caster.glsl", "box.vert"},
                          {"caster.glsl", "face_shadow.glsl", "box.frag"}};
    Program unshadowed_box_{{"box_instance.glsl", "caster.glsl", "box.vert"},
                            {"no_face_shadow.glsl", "box.frag"}};
    Program far_box_{{"box_instance.glsl", "caster.glsl", "box.vert"}, {"far_box.frag"}};
    Program box_edge_{{"box_instance.glsl", "box_edge.vert"}, {"box_edge.frag"}};
    Program decal_{{"capsule_instance.glsl", "decal.vert"}, {"decal.frag"}};
    Program capsule_{{"capsule_instance.glsl", "capsule_box.glsl", "capsule.vert"},
                     {"capsule_trace.glsl", "capsule.frag"}};
    Program capsule_depth_{{"capsule_instance.glsl", "capsule_box.glsl", "capsule.vert"},
                           {"capsule_trace.glsl", "capsule_depth.frag"}};
    Program flat_capsule_{{"capsule_instance.glsl", "capsule_box.glsl", "flat_capsule.vert"},
                          {"flat_capsule.frag"}};

    GlObject no_attributes_{glGenVertexArrays, glDeleteVertexArrays};
    GlObject uniform_buffer_{glGenBuffers, glDeleteBuffers};
    GlObject shadow_map_{glGenTextures, glDeleteTextures};
    GlObject shadow_target_{glGenFramebuffers, glDeleteFramebuffers};
    MapTexture map_texture_;
    InstanceBuffer box_instances_{sizeof(BoxInstance), {3, 3, 3, 3, 3, 3, 1}};
    InstanceBuffer capsule_instances_{sizeof(CapsuleAttributes), {3, 3, 1, 1, 3, 4}};

    bool is_software_ = is_software_renderer();
    std::list<GlFence> flush_fences_;  ///< Of the current frame.
    std::shared_ptr<const Scene> scene_;
    Boxes all_boxes_;
    Boxes all_patches_;
    std::optional<Vec2> shadow_map_center_;
    View view_;  ///< Of the current frame.
    FrameUniforms frame_{};
};

}  // namespace flingwalk
