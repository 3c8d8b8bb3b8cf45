out vec2 fog_coord;
out vec3 caster_coord;
flat out vec3 caster;

void main() {
    vec3 camera_height = vec3(0.0, camera_position.y, 0.0);
    vec2 bottom = project_along_sun(caster_bottom + camera_height);
    vec2 top = project_along_sun(caster_top + camera_height);
    // The quad is aligned with the sun, so that it covers few pixels.
    vec2 along = normalize(sun_direction.xz);
    mat2 rotation = mat2(along, vec2(-along.y, along.x));
    vec2 extent = abs((top - bottom) * rotation) / 2.0 + (caster_radius + 0.25) / vec2(sun_direction.y, 1.0);
    vec2 corner = (bottom + top) / 2.0 + rotation * (get_quad_corner(gl_VertexID) * extent);
    vec3 point = vec3(corner.x, -camera_position.y, corner.y);

    fog_coord = to_fog_coord(corner);
    caster_coord = to_caster_coord(point);
    caster = get_caster_shape();
    gl_Position = to_clip * vec4(point, 1.0);
}
