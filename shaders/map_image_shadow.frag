// The character's shadow, as a factor on the map image's color.
in vec3 caster_coord;
flat in vec3 caster;
out vec4 color;

void main() {
    color = vec4(mix(vec3(1.0), shadow_tint, get_character_shadow(caster_coord, caster)), 1.0);
}
