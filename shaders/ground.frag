// Paving, with a joint every metre and a darker one every ten. On a software driver, a fragment's cost is its longest
// chain of dependent operations, so the chains here are short.
LINEAR in vec2 position_over_w;
LINEAR in float one_over_w;
LINEAR in vec4 pixel_sides;
flat in vec2 fog_center_on_grid;
flat in float fog_radii_per_meter;
out vec4 color;

const vec3 joint_color = vec3(0.76, 0.62, 0.48);

// Lines fade out before they alias.
vec2 get_line_strength(vec2 pixels_apart) {
    return clamp(0.06 * pixels_apart - 0.25, 0.0, 1.0);
}

// How much the lines at integer coordinates darken this fragment.
float get_grid_darkness(vec2 position, vec2 pixels_apart, float darkness) {
    const float half_width = 1.15;  // Pixels.
    vec2 coverage = clamp(1.0 - abs(position - roundEven(position)) * (pixels_apart * (1.0 / half_width)), 0.0, 1.0);
    vec2 dark = coverage * (get_line_strength(pixels_apart) * (half_width * darkness));
    return max(dark.x, dark.y);
}

void main() {
    vec2 position = position_over_w * (1.0 / one_over_w);
    vec2 pixels_per_meter = one_over_w * one_over_w / (abs(pixel_sides.xy) + abs(pixel_sides.zw));
    float lines = get_grid_darkness(position, pixels_per_meter, 0.35) + get_grid_darkness(position * 0.1, pixels_per_meter * 10.0, 0.45);

    // Slabs of two tones. The tone changes under a joint, and fades out with the joints.
    vec2 slab = floor(position);
    vec2 strength = get_line_strength(pixels_per_meter);
    float tone = fract(0.4 * slab.x + 0.2 * slab.y + 0.1) < 0.2 ? 0.16 * min(strength.x, strength.y) : 0.0;

    float fog_factor = get_fog_factor((position - fog_center_on_grid) * fog_radii_per_meter);
    color = vec4(fog_color + (ground_color - fog_color) * fog_factor + (joint_color - ground_color) * fog_factor * (lines + tone), 1.0);
}
