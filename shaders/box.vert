out float height;
out vec2 fog_coord;
out vec3 shadow_coord;
out vec3 caster_coord;
flat out vec3 caster;
flat out vec3 lit_color;
flat out vec3 shadow_color;
flat out float is_ramp;
out vec3 fogged_color;  // For far_box.frag.

void main() {
    vec3 normal;
    vec3 point = to_box_point(get_cube_corner(gl_VertexID, normal));
    normal = normalize(half_axes * normal);

    bool is_too_steep = normal.y > 0.05 && normal.y < min_walkable_normal_y - 1e-4;
    vec3 base_color = is_too_steep ? vec3(0.96, 0.66, 0.62) : box_color;
    is_ramp = float(normal.y > 0.05 && normal.y < 0.999);
    shadow_color = base_color * get_ambient_light(normal);
    lit_color = shadow_color + base_color * get_sunlight(normal);

    height = point.y + camera_position.y;
    fog_coord = to_fog_coord(point.xz);
    fogged_color = mix(fog_color, lit_color, get_fog_factor(fog_coord));
    caster_coord = to_caster_coord(point);
    caster = get_caster_shape();

    // Offset along the normal, so that the face does not shadow itself.
    shadow_coord = (to_shadow_map * vec4(point + normal * 0.06, 1.0)).xyz * 0.5 + 0.5;
    CLIP_BELOW_GROUND(height);
    bool is_drawn = (int(drawn_faces) >> (gl_VertexID / 6)) % 2 == 1;
    gl_Position = is_drawn ? to_clip * vec4(point, 1.0) : culled_position;
}
