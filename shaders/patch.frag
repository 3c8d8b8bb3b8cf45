// Multiplies the framebuffer, so that the shadows show through.
in vec2 fog_coord;
in vec2 local;
flat in vec3 tint;
out vec4 color;

void main() {
    vec2 coverage = clamp((1.0 - abs(local)) / fwidth(local) + 0.5, 0.0, 1.0);
    color = vec4(mix(vec3(1.0), tint, coverage.x * coverage.y * get_fog_factor(fog_coord)), 1.0);
}
