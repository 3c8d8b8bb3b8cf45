// A box that is too far away for its shadows and contours to show.
in vec3 fogged_color;
out vec4 color;

void main() {
    DISCARD_BELOW_GROUND;
    color = vec4(fogged_color, 1.0);
}
