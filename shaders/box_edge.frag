in vec2 edge_offset;
in vec2 fog_coord;
flat in vec3 base_color;
out vec4 color;

void main() {
    DISCARD_BELOW_GROUND;
    float coverage = clamp(1.4 - abs(edge_offset.x / edge_offset.y), 0.0, 1.0);
    color = vec4(mix(fog_color, base_color, get_fog_factor(fog_coord)), coverage);
}
