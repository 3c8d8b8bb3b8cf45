void main() {
    gl_Position = vec4(get_ground_corner(gl_VertexID), 0.0, 1.0);
}
