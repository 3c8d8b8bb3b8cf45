// Prepended to every shader. Positions are relative to the camera, so that floats stay precise far from the origin.
// The block matches `FrameUniforms`, which describes its fields.
//
// Only vertex shaders read the block, and they pass on what a fragment needs. On a software driver, each value that a
// fragment shader reads from it costs as much as several lines of arithmetic.
layout(std140) uniform Frame {
    mat4 to_clip;
    mat4 to_shadow_map;
    vec3 camera_position;
    float pixel_size_per_w;
    vec3 camera_forward;
    float perspective;
    vec3 sun_direction;
    float min_walkable_normal_y;
    vec3 caster_bottom;
    float caster_radius;
    vec3 caster_top;
    float horizon_clip_y;
    vec2 fog_center;
    vec2 grid_offset;
    float inverse_fog_radius;
};

// Geometry below the ground is clipped. GLSL ES has no clip distances, so it discards fragments.
#if !defined(GL_ES)
#define CLIP_BELOW_GROUND(height) gl_ClipDistance[0] = (height)
#define DISCARD_BELOW_GROUND
#elif defined(VERTEX_STAGE)
out float above_ground;
#define CLIP_BELOW_GROUND(height) above_ground = (height)
#else
in float above_ground;
#define DISCARD_BELOW_GROUND if (above_ground < 0.0) discard
#endif

// For a triangle with w = 1 at every vertex. Without a division per fragment, it saves 2 to 3% of a frame.
#if defined(GL_ES)
#define LINEAR
#else
#define LINEAR noperspective
#endif

const vec4 culled_position = vec4(2.0, 2.0, 2.0, 1.0);  // In clip space.

const vec3 fog_color = vec3(0.89, 0.92, 0.955);
const vec3 ground_color = vec3(0.95, 0.89, 0.79);
const vec3 shadow_tint = vec3(0.7, 0.73, 0.84);

// A ground position in fog radii from the fog's center.
vec2 to_fog_coord(vec2 position) {
    return (position - fog_center) * inverse_fog_radius;
}

// 1 with no fog, and 0 in full fog.
float get_fog_factor(vec2 fog_coord) {
    float visibility = clamp(1.0 - dot(fog_coord, fog_coord), 0.0, 1.0);
    return visibility * visibility * visibility;
}

// The ground with no grid on it.
vec3 shade_plain_ground(vec2 fog_coord, float shadow) {
    return mix(fog_color, ground_color * mix(vec3(1.0), shadow_tint, shadow), get_fog_factor(fog_coord));
}

// The direction of the view ray through `point`, not normalized.
vec3 get_view_dir(vec3 point) {
    float depth = dot(point, camera_forward);
    float w = (to_clip * vec4(point, 1.0)).w;
    return camera_forward * w + (point - camera_forward * depth) * perspective;
}

// The corners of two triangles, from -1 to 1.
vec2 get_quad_corner(int vertex) {
    int corner = vertex % 6;
    return vec2(corner == 1 || corner == 2 || corner == 4, corner == 2 || corner >= 4) * 2.0 - 1.0;
}

// A corner of the screen region below the horizon, in clip space.
vec2 get_ground_corner(int vertex) {
    vec2 corner = get_quad_corner(vertex);
    return vec2(corner.x, corner.y < 0.0 ? -1.0 : clamp(horizon_clip_y, -1.0, 1.0));
}

// The ground position is xy / z of the result. This homogeneous form is also defined on the horizon.
vec3 unproject_to_ground(vec2 clip_position) {
    mat3 ground_to_clip = mat3(to_clip[0].xyw, to_clip[2].xyw, (to_clip * vec4(0.0, -camera_position.y, 0.0, 1.0)).xyw);
    return inverse(ground_to_clip) * vec3(clip_position, 1.0);
}

// The unit vector along x, y or z. Its swizzles zxy and yzx are the next two axes.
vec3 get_unit_axis(int index) {
    return vec3(equal(ivec3(index), ivec3(0, 1, 2)));
}

// A corner of the cube from -1 to 1, for 36 vertices, clockwise from outside.
vec3 get_cube_corner(int vertex, out vec3 normal) {
    vec3 face_axis = get_unit_axis(vertex / 12);
    vec2 corner = get_quad_corner(vertex);
    normal = (vertex / 6) % 2 == 0 ? face_axis : -face_axis;
    return normal + normal.zxy * corner.x + face_axis.yzx * corner.y;
}

// Where a sun ray through `offset` meets the horizontal plane that `offset` is measured from.
vec2 project_along_sun(vec3 offset) {
    return offset.xz - sun_direction.xz * (offset.y / sun_direction.y);
}
