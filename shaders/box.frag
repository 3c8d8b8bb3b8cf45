in float height;
in vec2 fog_coord;
flat in vec3 lit_color;
flat in vec3 shadow_color;
flat in float is_ramp;
out vec4 color;

// A ramp gets a contour line every 0.25 m, and is darker towards its base.
float get_ramp_tone() {
    float pixels_to_line = abs(fract(height * 4.0 + 0.5) - 0.5) / max(fwidth(height * 4.0), 1e-5);
    return min(0.84 + 0.12 * height, 1.0) - 0.16 * clamp(1.2 - pixels_to_line, 0.0, 1.0);
}

void main() {
    float shadow = get_face_shadow();
    float tone = mix(1.0, get_ramp_tone(), is_ramp);
    // Last, since GLSL ES leaves derivatives and filtered reads undefined after a discard.
    DISCARD_BELOW_GROUND;
    color = vec4(mix(fog_color, mix(lit_color, shadow_color, shadow) * tone, get_fog_factor(fog_coord)), 1.0);
}
