// Prepended to box.frag, for the faces that may receive a shadow.
uniform sampler2DShadow shadow_map;

in vec3 shadow_coord;
in vec3 caster_coord;
flat in vec3 caster;

// One filtered sample shows the map's texels as jagged edges, and four dominate a fragment's cost. So each fragment
// takes two, perpendicular to those of its neighbors.
float sample_sunlit_fraction() {
    bool is_odd = fract((gl_FragCoord.x + gl_FragCoord.y) / 2.0) > 0.25;
    vec3 spread = vec3(is_odd ? vec2(-0.42, 0.95) : vec2(0.95, 0.42), 0.0) / float(textureSize(shadow_map, 0).x);
    return (texture(shadow_map, shadow_coord + spread) + texture(shadow_map, shadow_coord - spread)) / 2.0;
}

float get_face_shadow() {
    vec2 from_center = abs(shadow_coord.xy - 0.5);
    float map_weight = clamp((0.5 - max(from_center.x, from_center.y)) * 10.0, 0.0, 1.0);
    return max((1.0 - sample_sunlit_fraction()) * map_weight, get_character_shadow(caster_coord, caster));
}
