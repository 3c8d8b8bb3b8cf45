// Prepended to the vertex shaders that draw boxes. It matches `BoxInstance`.
layout(location = 0) in vec3 box_center;
layout(location = 1) in mat3 half_axes;
layout(location = 4) in vec3 box_color;
layout(location = 5) in vec3 box_roof_color;
layout(location = 6) in float drawn_faces;

// The light on a face is the sum of these two terms.
vec3 get_ambient_light(vec3 normal) {
    return shadow_tint * (0.97 + 0.04 * normal.y - 0.05 * normal.z);
}

vec3 get_sunlight(vec3 normal) {
    return (1.0 - shadow_tint) * 1.35 * max(dot(normal, sun_direction), 0.0);
}

vec3 to_box_point(vec3 corner) {
    return box_center - camera_position + half_axes * corner;
}
