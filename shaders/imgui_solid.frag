// A shape with no glyphs.
LINEAR in vec4 base_color;
out vec4 out_color;

void main() {
    out_color = base_color;
}
