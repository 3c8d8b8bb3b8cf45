out vec2 depth;  // Clip z and w of this point of the box.
out vec2 depth_along_view_dir;
flat out vec3 to_sun;
flat out vec3 front;  // Zero on a limb.

void main() {
    set_corner_position();
    depth = gl_Position.zw;
    depth_along_view_dir = (to_clip * vec4(view_dir, 0.0)).zw;
    to_sun = sun_direction;
    front = visor_direction != vec3(0.0) ? normalize(visor_direction - axis * dot(visor_direction, axis)) : vec3(0.0);
}
