// A flat line with round ends. With zero length it is a disc, or a ring if it has an inner radius.
out vec2 local;  // Metres along and across, from the center.
out vec2 fog_coord;
flat out float half_length;
flat out float radius;
flat out float inner_radius;
flat out vec4 base_color;

void main() {
    vec3 span = segment_end - segment_start;
    vec3 along = normalize(span + vec3(1e-6, 0.0, 0.0));
    vec3 side = normalize(vec3(-along.z, 0.0, along.x));
    half_length = length(span) / 2.0;
    radius = instance_radius;
    inner_radius = instance_inner_radius;
    base_color = instance_color;

    // The quad has a margin for the antialiased edge, which is a few pixels wide at a low angle.
    vec3 midpoint = segment_start + span / 2.0;
    float pixel_size = pixel_size_per_w * (abs((to_clip * vec4(midpoint, 1.0)).w) + half_length + radius);
    float margin = min(2.5 * (radius - inner_radius), 4.0 * pixel_size);
    local = get_quad_corner(gl_VertexID) * (vec2(half_length, 0.0) + radius + margin);
    vec3 point = midpoint + along * local.x + side * local.y;
    fog_coord = to_fog_coord(point.xz);
    gl_Position = to_clip * vec4(point, 1.0);
}
