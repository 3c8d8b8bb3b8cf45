// Dear ImGui's triangles, in window points.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 window_size;  // The same for every vertex.

LINEAR out vec2 font_uv;
LINEAR out vec4 base_color;

void main() {
    font_uv = uv;
    base_color = color;
    gl_Position = vec4((2.0 * position / window_size - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
