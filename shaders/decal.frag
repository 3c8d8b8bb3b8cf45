in vec2 local;
in vec2 fog_coord;
flat in float half_length;
flat in float radius;
flat in float inner_radius;
flat in vec4 base_color;
out vec4 color;

void main() {
    vec2 offset = vec2(local.x - clamp(local.x, -half_length, half_length), local.y);
    float radial_distance = length(offset);
    vec2 outward = offset / max(radial_distance, 1e-6);
    float per_pixel = length(vec2(dot(outward, dFdx(local)), dot(outward, dFdy(local)))) + 1e-6;

    // The fraction of the pixel between the two radii, so that a thin line fades instead of aliasing.
    float inner = inner_radius > 0.0 ? inner_radius : -radius;
    float coverage = clamp((radius - radial_distance) / per_pixel + 0.5, 0.0, 1.0) -
                  clamp((inner - radial_distance) / per_pixel + 0.5, 0.0, 1.0);
    color = vec4(base_color.rgb, base_color.a * coverage * get_fog_factor(fog_coord));
}
