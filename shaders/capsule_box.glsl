// Prepended to the vertex shaders that draw capsules. It builds a bounding box that faces the camera, so that it
// covers few pixels. The fragment shader ray-traces the capsule inside it.
out vec3 from_segment_start;  // From the capsule's first point to this point of the box.
out vec3 view_dir;
flat out vec3 axis;
flat out float axis_length;
flat out float radius;
flat out float pixel_size;  // Metres, at the capsule's center.
flat out vec4 base_color;

vec3 get_capsule_center() {
    return (segment_start + segment_end) / 2.0;
}

void set_corner_position() {
    vec3 span = segment_end - segment_start;
    vec3 midpoint = get_capsule_center();
    axis = normalize(span + vec3(0.0, 1e-6, 0.0));
    axis_length = length(span);
    radius = instance_radius;
    pixel_size = pixel_size_per_w * max(abs((to_clip * vec4(midpoint, 1.0)).w), 0.01);
    base_color = instance_color;

    vec3 side = normalize(cross(axis, get_view_dir(midpoint) + vec3(1e-4, 0.0, 2e-4)));
    float extent = radius + pixel_size;
    mat3 half_axes = mat3(side * extent, axis * (axis_length / 2.0 + extent), cross(side, axis) * extent);
    // Back faces are drawn, since they are also visible when the camera is inside the box. From outside, front faces
    // are fewer and cheaper, and mirroring the box makes them its back faces.
    if ((to_clip * vec4(midpoint, 1.0)).w > axis_length + 4.0 * extent) half_axes[2] *= -1.0;
    vec3 normal;
    vec3 point = midpoint + half_axes * get_cube_corner(gl_VertexID, normal);
    from_segment_start = point - segment_start;
    view_dir = get_view_dir(point);
    gl_Position = to_clip * vec4(point, 1.0);
}
