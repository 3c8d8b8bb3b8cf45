in float elevation;
out vec4 color;

void main() {
    color = vec4(mix(fog_color, vec3(0.36, 0.6, 0.92), elevation / (elevation + 0.6)), 1.0);
}
