// A box with a roof, windows and a door, which are all procedural color.
out vec2 face_coord;  // Metres: along a wall from its center and up from its base, or across a roof.
out vec2 fog_coord;
out vec3 caster_coord;
flat out vec3 caster;
flat out vec2 face_size;  // Metres: a wall's half-width and height, or a roof's half-extents.
flat out float is_roof;
flat out float has_door;
flat out vec3 light;
flat out vec3 wall_color;
flat out vec3 roof_color;

void main() {
    vec3 local_normal;
    vec3 corner = get_cube_corner(gl_VertexID, local_normal);
    vec3 point = to_box_point(corner);
    vec3 normal = normalize(half_axes * local_normal);
    vec3 half_size = vec3(length(half_axes[0]), length(half_axes[1]), length(half_axes[2]));
    vec3 local_position = corner * half_size;

    bool is_long_in_x = half_size.x >= half_size.z;
    is_roof = float(local_normal.y != 0.0);
    if (local_normal.y != 0.0) {
        face_coord = is_long_in_x ? local_position.xz : local_position.zx;
        face_size = is_long_in_x ? half_size.xz : half_size.zx;
        has_door = 0.0;
    } else {
        bool runs_along_x = local_normal.z != 0.0;
        face_coord = vec2(runs_along_x ? local_position.x : local_position.z, local_position.y + half_size.y);
        face_size = vec2(runs_along_x ? half_size.x : half_size.z, 2.0 * half_size.y);
        has_door = float(runs_along_x == is_long_in_x);
    }

    light = get_ambient_light(normal) + get_sunlight(normal);
    wall_color = box_color;
    roof_color = box_roof_color;
    fog_coord = to_fog_coord(point.xz);
    caster_coord = to_caster_coord(point);
    caster = get_caster_shape();
    CLIP_BELOW_GROUND(point.y + camera_position.y);
    gl_Position = to_clip * vec4(point, 1.0);
}
