uniform sampler2D tile;

in vec2 texel;
flat in vec2 uv_per_texel;
out vec4 color;

void main() {
    // A magnified texel blends with its neighbor over one pixel. So pixel art stays sharp, and does not shimmer.
    vec2 boundary = roundEven(texel);
    vec2 sharpened = boundary + clamp((texel - boundary) / clamp(fwidth(texel), 1e-5, 1.0), -0.5, 0.5);
    color = vec4(texture(tile, sharpened * uv_per_texel).rgb, 1.0);
}
