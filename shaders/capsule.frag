flat in vec4 base_color;
flat in vec3 to_sun;
flat in vec3 front;
out vec4 color;

// The fraction of the pixel inside a shape, from the signed distance to its edge in radii.
float get_coverage(float signed_distance) {
    return clamp(0.5 - signed_distance * radius / pixel_size, 0.0, 1.0);
}

void main() {
    vec3 normal;
    float height, window_depth;
    float coverage = trace_capsule(normal, height, window_depth);
    if (coverage <= 0.0) discard;

    // In radii, from the center of the top hemisphere.
    float up = (height - axis_length) / radius + dot(normal, axis);
    float ahead = dot(normal, front);
    float lateral = abs(dot(normal, cross(axis, front)));
    float visor = ahead > 0.0 ? get_coverage(length(vec2(max(lateral - 0.6, 0.0), up - 0.08)) - 0.3) : 0.0;
    float chevron = ahead < 0.0 ? get_coverage(max(0.8 * abs(up + 0.1 + 0.75 * lateral) - 0.1, lateral - 0.52)) : 0.0;
    vec3 albedo = mix(mix(base_color.rgb, vec3(0.14, 0.18, 0.29), visor), vec3(1.0, 0.97, 0.92), chevron);

    float light = smoothstep(-0.35, 0.9, dot(normal, to_sun));
    vec3 shade = mix(vec3(0.76, 0.7, 0.76) + 0.07 * normal.y, vec3(1.0), light);
    color = vec4(albedo * shade + 0.07 * light * light * light, base_color.a * coverage);
    gl_FragDepth = window_depth;
}
