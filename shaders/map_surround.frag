// The ground around the user's map image.
out vec4 color;

void main() {
    color = vec4(0.76, 0.78, 0.81, 1.0);
}
