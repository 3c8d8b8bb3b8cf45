// Draws each of the twelve edges as an antialiased line, to hide jagged outlines without multisampling.
out vec2 edge_offset;  // Pixels from the edge, times w; and w.
out vec2 fog_coord;
flat out vec3 base_color;

const float half_width = 1.4;  // Pixels.

void main() {
    int edge = gl_VertexID / 6;
    vec3 axis = get_unit_axis(edge / 4);
    vec2 corner = get_quad_corner(gl_VertexID);
    vec2 edge_signs = vec2(edge % 2, (edge / 2) % 2) * 2.0 - 1.0;
    vec3 midpoint = axis.zxy * edge_signs.x + axis.yzx * edge_signs.y;
    vec3 point = to_box_point(midpoint + axis * corner.x);
    CLIP_BELOW_GROUND(point.y + camera_position.y + 0.001);

    // An edge between two back faces is hidden. Culling it saves 3% of a frame.
    vec3 to_box = get_view_dir(to_box_point(midpoint));
    vec2 facing = edge_signs * vec2(dot(half_axes * axis.zxy, to_box), dot(half_axes * axis.yzx, to_box));
    float is_hidden = float(min(facing.x, facing.y) > 0.0);

    vec3 view_dir = get_view_dir(point);
    vec3 side = normalize(cross(half_axes * axis, view_dir) + 1e-12);
    float w = (to_clip * vec4(point, 1.0)).w;
    edge_offset = vec2(corner.y * half_width * w, w);
    fog_coord = to_fog_coord(point.xz);
    base_color = box_color * vec3(0.62, 0.65, 0.72);
    // Biased towards the camera, or it would z-fight with its own faces.
    gl_Position = to_clip * vec4(point + (side * edge_offset.x - view_dir * 4.0) * pixel_size_per_w, 1.0);
    gl_Position = mix(gl_Position, culled_position, is_hidden);
}
