void main() {
    vec3 normal;
    gl_Position = to_shadow_map * vec4(to_box_point(get_cube_corner(gl_VertexID, normal)), 1.0);
}
