// A box's shadow on the ground is a hexagon: the overlap of three strips, one along the shadow
// of each axis. It is exact and soft at any zoom, with no shadow map to read.
out vec2 fog_coord;
out vec3 across;  // Metres from the center of each strip.
out vec3 along_ray;  // Distance towards the sun to the center of each pair of faces.
flat out vec3 strip_half;
flat out vec3 ray_half;

// A corner of the intersection of two strips. Picking the pair with the smallest area saves 7% of a frame.
vec2 get_bounding_corner(mat3x2 normals, vec3 half_widths) {
    float min_area = 1e30;
    vec2 corner = vec2(0.0);
    for (int i = 0; i < 3; ++i) {
        int next = (i + 1) % 3;
        mat2 pair = mat2(normals[i], normals[next]);
        vec2 extent = vec2(half_widths[i], half_widths[next]);
        float area = extent.x * extent.y / max(abs(determinant(pair)), 1e-9);
        if (area < min_area) corner = (get_quad_corner(gl_VertexID) * extent) * inverse(pair);
        min_area = min(area, min_area);
    }
    return corner;
}

void main() {
    const float max_blur = 0.2;  // m
    mat3x2 projected_axes = mat3x2(project_along_sun(half_axes[0]), project_along_sun(half_axes[1]), project_along_sun(half_axes[2]));
    mat3x2 normals;
    for (int i = 0; i < 3; ++i) {
        normals[i] = normalize(vec2(-projected_axes[i].y, projected_axes[i].x) + 1e-9);
        strip_half[i] = dot(abs(normals[i] * projected_axes), vec3(1.0));
    }

    vec2 offset = get_bounding_corner(normals, strip_half + max_blur);
    vec3 midpoint = to_box_point(vec3(0.0));
    vec2 corner = midpoint.xz + project_along_sun(vec3(0.0, box_center.y, 0.0)) + offset;
    vec3 point = vec3(corner.x, -camera_position.y, corner.y);
    fog_coord = to_fog_coord(corner);
    across = offset * normals;

    for (int i = 0; i < 3; ++i) {
        float sunward = dot(half_axes[i], sun_direction) + 1e-9;
        along_ray[i] = dot(half_axes[i], midpoint - point) / sunward;
        ray_half[i] = dot(half_axes[i], half_axes[i]) / abs(sunward);
    }
    gl_Position = to_clip * vec4(point, 1.0);
}
