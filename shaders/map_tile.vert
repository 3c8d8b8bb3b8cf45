// One texture of the user's map image, on the ground. It matches `TileAttributes`.
layout(location = 0) in vec2 top_left;
layout(location = 1) in vec2 bottom_right;
layout(location = 2) in vec2 texel_count;

out vec2 texel;
flat out vec2 uv_per_texel;

void main() {
    vec2 corner = get_quad_corner(gl_VertexID);
    vec2 position = mix(top_left, bottom_right, greaterThan(corner, vec2(0.0)));
    texel = (corner * 0.5 + 0.5) * texel_count;
    uv_per_texel = 1.0 / texel_count;
    gl_Position = to_clip * vec4(position.x, -camera_position.y, position.y, 1.0);
    gl_Position.z = 0.0;  // It has no fog, so the far plane must not clip it.
}
