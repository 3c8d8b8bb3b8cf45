// Prepended to the shaders that draw the character's shadow. The character is one capsule.

// `point` in light space, from the center of the capsule's lower hemisphere: up the capsule, sideways, and away from
// the sun.
vec3 to_caster_coord(vec3 point) {
    vec3 side = normalize(cross(caster_top - caster_bottom + vec3(0.0, 1e-4, 0.0), sun_direction));
    return (point - caster_bottom) * mat3(cross(sun_direction, side), side, -sun_direction);
}

// The capsule in light space: the height of its axis, its depth per metre of height, and its radius.
vec3 get_caster_shape() {
    vec3 top = to_caster_coord(caster_top);
    return vec3(max(top.x, 0.0), top.z / max(top.x, 1e-6), caster_radius);
}

// 1 in the shadow. It blurs with distance, as under a real sun.
float get_character_shadow(vec3 caster_coord, vec3 shape) {
    float up = clamp(caster_coord.x, 0.0, shape.x);
    float behind = caster_coord.z - up * shape.y;
    float blur = min(0.05 + 0.04 * abs(behind), 0.25);
    float outside = length(vec2(caster_coord.x - up, caster_coord.y)) - shape.z;
    return (1.0 - smoothstep(-blur, blur, outside)) * clamp(1.0 + behind * 4.0, 0.0, 1.0);
}
