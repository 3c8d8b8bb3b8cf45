// A street, a lawn or water: the footprint of a box that is not solid.
out vec2 fog_coord;
out vec2 local;  // From -1 to 1 across the patch, and a little past it for a soft edge.
flat out vec3 tint;

void main() {
    vec2 half_size = vec2(length(half_axes[0].xz), length(half_axes[2].xz));
    float pixel_size = pixel_size_per_w * max((to_clip * vec4(to_box_point(vec3(0.0)), 1.0)).w, 0.0);
    local = get_quad_corner(gl_VertexID) * (1.0 + 2.0 * pixel_size / max(half_size, 1e-3));
    vec2 position = to_box_point(vec3(local.x, 0.0, local.y)).xz;
    fog_coord = to_fog_coord(position);
    tint = min(box_color / ground_color, 1.0);
    gl_Position = to_clip * vec4(position.x, -camera_position.y, position.y, 1.0);
}
