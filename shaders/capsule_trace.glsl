// Prepended to the capsule's fragment shaders. It ray-traces the capsule, so that it is round and antialiased at any
// size.
in vec3 from_segment_start;
in vec3 view_dir;
in vec2 depth;
in vec2 depth_along_view_dir;
flat in vec3 axis;
flat in float axis_length;
flat in float radius;
flat in float pixel_size;

// The ray parameter of the first hit with a sphere at the origin, or of the closest approach. Square roots and
// divisions dominate the cost, so `ray` is not normalized and the miss distance stays squared.
float intersect_sphere(vec3 origin, vec3 ray, out float miss_squared) {
    float inverse_length_squared = 1.0 / max(dot(ray, ray), 1e-10);
    float nearest = -dot(origin, ray) * inverse_length_squared;
    vec3 miss = origin + ray * nearest;
    miss_squared = dot(miss, miss);
    return nearest - sqrt(max(radius * radius - miss_squared, 0.0) * inverse_length_squared);
}

// Returns the pixel's coverage. `height` is the position of the nearest point on the axis.
float trace_capsule(out vec3 normal, out float height, out float window_depth) {
    // Along its axis, the cylinder projects to a circle. That hit selects the sphere to intersect.
    float miss_squared;
    float slant = dot(view_dir, axis);
    height = dot(from_segment_start, axis);
    height += slant * intersect_sphere(from_segment_start - axis * height, view_dir - axis * slant, miss_squared);
    height = clamp(height, 0.0, axis_length);
    vec3 origin = from_segment_start - axis * height;
    float entry = intersect_sphere(origin, view_dir, miss_squared);

    vec2 clip = depth + depth_along_view_dir * entry;
    normal = (origin + view_dir * entry) * (1.0 / radius);
    window_depth = clip.x / clip.y * 0.5 + 0.5;
    return clip.y > 0.0 ? clamp((radius - sqrt(miss_squared)) * (1.0 / pixel_size) + 0.5, 0.0, 1.0) : 0.0;
}
