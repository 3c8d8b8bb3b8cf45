void main() {
    vec3 normal;
    float height, window_depth;
    if (trace_capsule(normal, height, window_depth) < 1.0) discard;
    // Biased away, so that the color pass wins the depth test despite rounding.
    gl_FragDepth = window_depth + 3e-7;
}
