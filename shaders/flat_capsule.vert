// The whole capsule gets the depth of its center, which allows early depth testing.
flat out float inner_radius;

void main() {
    set_corner_position();
    inner_radius = instance_inner_radius;
    vec4 midpoint = to_clip * vec4(get_capsule_center(), 1.0);
    gl_Position.z = midpoint.z / midpoint.w * gl_Position.w;
}
