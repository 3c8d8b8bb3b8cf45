// A capsule in one color, for a silhouette. With an inner radius, it is an outline.
in vec3 from_segment_start;
in vec3 view_dir;
flat in vec3 axis;
flat in float axis_length;
flat in float radius;
flat in float pixel_size;
flat in float inner_radius;
flat in vec4 base_color;
out vec4 color;

void main() {
    // Projected along the ray, the capsule is every point within one radius of a segment.
    vec3 ray = normalize(view_dir);
    vec3 offset = from_segment_start - ray * dot(from_segment_start, ray);
    vec3 line = axis - ray * dot(axis, ray);
    float miss = length(offset - line * clamp(dot(offset, line) / (dot(line, line) + 1e-9), 0.0, axis_length));

    float coverage = clamp((radius - miss) / pixel_size + 0.5, 0.0, 1.0);
    if (inner_radius > 0.0) coverage -= clamp((inner_radius - miss) / pixel_size + 0.5, 0.0, 1.0);
    if (coverage <= 0.0) discard;
    color = vec4(base_color.rgb, base_color.a * coverage);
}
