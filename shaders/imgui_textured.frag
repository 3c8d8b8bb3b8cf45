uniform sampler2D font;

LINEAR in vec2 font_uv;
LINEAR in vec4 base_color;
out vec4 out_color;

void main() {
    out_color = vec4(base_color.rgb, base_color.a * texture(font, font_uv).r);
}
