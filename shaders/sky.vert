// Covers the screen above the horizon.
out float elevation;

void main() {
    vec2 corner = get_quad_corner(gl_VertexID);
    float y = corner.y > 0.0 ? 1.0 : clamp(horizon_clip_y, -1.0, 1.0);
    elevation = y - horizon_clip_y;
    gl_Position = vec4(corner.x, y, 0.0, 1.0);
}
