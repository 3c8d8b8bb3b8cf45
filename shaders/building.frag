in vec2 face_coord;
in vec2 fog_coord;
in vec3 caster_coord;
flat in vec3 caster;
flat in vec2 face_size;
flat in float is_roof;
flat in float has_door;
flat in vec3 light;
flat in vec3 wall_color;
flat in vec3 roof_color;
out vec4 color;

const vec3 glass_color = vec3(0.33, 0.45, 0.6);
const float story_height = 2.6;  // m
const float bay_width = 1.7;     // m

// The fraction of the pixel inside a rectangle centered on the origin.
float get_rect_coverage(vec2 position, vec2 half_size, vec2 pixel_size) {
    vec2 coverage = clamp((half_size - abs(position)) / pixel_size + 0.5, 0.0, 1.0);
    return coverage.x * coverage.y;
}

vec3 get_wall_color(vec2 pixel_size) {
    // An odd number of bays, so that the door is in the middle of one.
    vec2 count = vec2(2.0 * round(face_size.x / bay_width - 0.5) + 1.0, max(round(face_size.y / story_height), 1.0));
    vec2 cell_size = vec2(2.0 * face_size.x, face_size.y) / count;
    vec2 cell = vec2(round(face_coord.x / cell_size.x), floor(face_coord.y / cell_size.y));
    vec2 in_cell = face_coord - (cell + vec2(0.0, 0.55)) * cell_size;

    float is_door = has_door * float(cell == vec2(0.0));
    float window = get_rect_coverage(in_cell, vec2(0.36, 0.42), pixel_size) * (1.0 - is_door);
    float door = get_rect_coverage(face_coord - vec2(0.0, 0.85), vec2(0.42, 0.9), pixel_size) * has_door;
    float eaves = clamp((face_coord.y - face_size.y + 0.2) / pixel_size.y + 0.5, 0.0, 1.0);
    return mix(mix(wall_color, glass_color, window), roof_color * 0.85, max(door, eaves));
}

// It is flat, but shaded as a hipped roof.
vec3 get_roof_color(vec2 pixel_size) {
    vec2 to_edge = face_size - abs(face_coord);
    float is_end = clamp((to_edge.y - to_edge.x) / (pixel_size.x + pixel_size.y) + 0.5, 0.0, 1.0);
    float side = clamp(face_coord.y / pixel_size.y, -0.5, 0.5);
    return roof_color * mix(1.0 + 0.26 * side, 1.0 - 0.04 * sign(face_coord.x), is_end);
}

void main() {
    vec2 pixel_size = max(fwidth(face_coord), 1e-5);
    DISCARD_BELOW_GROUND;
    vec3 base_color = mix(get_wall_color(pixel_size), get_roof_color(pixel_size), is_roof);
    vec3 lit_color = base_color * min(light, mix(light, shadow_tint, get_character_shadow(caster_coord, caster)));
    color = vec4(mix(fog_color, lit_color, get_fog_factor(fog_coord)), 1.0);
}
