// Covers the screen below the horizon.
LINEAR out vec2 position_over_w;  // Metres on the grid.
LINEAR out float one_over_w;
LINEAR out vec4 pixel_sides;  // On the ground, over w squared: the pixel's width in xy, and its height in zw.
flat out vec2 fog_center_on_grid;
flat out float fog_radii_per_meter;

void main() {
    vec2 corner = get_ground_corner(gl_VertexID);
    vec3 hit = unproject_to_ground(corner);
    position_over_w = hit.xy + grid_offset * hit.z;
    one_over_w = hit.z + 1e-7;  // Never 0, even on the horizon.
    fog_center_on_grid = fog_center + grid_offset;
    fog_radii_per_meter = inverse_fog_radius;

    // The quotient rule, for hit.xy / hit.z.
    mat4 rows = transpose(to_clip);
    vec3 across = (unproject_to_ground(vec2(1.0, 0.0)) - unproject_to_ground(vec2(0.0))) * (pixel_size_per_w * length(rows[0].xyz));
    vec3 up = (unproject_to_ground(vec2(0.0, 1.0)) - unproject_to_ground(vec2(0.0))) * (pixel_size_per_w * length(rows[1].xyz));
    pixel_sides = vec4(across.xy * hit.z - hit.xy * across.z, up.xy * hit.z - hit.xy * up.z);
    gl_Position = vec4(corner, 0.0, 1.0);
}
