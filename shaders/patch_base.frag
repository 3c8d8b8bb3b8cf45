// Keeps the grid out of a patch, which is tinted after the shadows are drawn.
in vec2 fog_coord;
out vec4 color;

void main() {
    color = vec4(shade_plain_ground(fog_coord, 0.0), 1.0);
}
