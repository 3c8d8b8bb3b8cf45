in vec2 fog_coord;
in vec3 across;
in vec3 along_ray;
flat in vec3 strip_half;
flat in vec3 ray_half;
out vec4 color;

void main() {
    // The part of a box that is underground casts no shadow.
    vec3 exits = along_ray + ray_half;
    float height = min(exits.x, min(exits.y, exits.z));
    float blur = clamp(0.04 + 0.035 * height, 0.04, 0.2);

    vec3 inside = smoothstep(-blur, blur, strip_half - abs(across));
    float shadow = inside.x * inside.y * inside.z * smoothstep(-0.1, 0.0, height);
    color = vec4(shade_plain_ground(fog_coord, shadow), 1.0);
}
