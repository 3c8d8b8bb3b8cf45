in vec2 fog_coord;
in vec3 caster_coord;
flat in vec3 caster;
out vec4 color;

void main() {
    color = vec4(shade_plain_ground(fog_coord, get_character_shadow(caster_coord, caster)), 1.0);
}
