// Prepended to the vertex shaders that draw capsules and decals. It matches `CapsuleAttributes`.
layout(location = 0) in vec3 segment_start;
layout(location = 1) in vec3 segment_end;
layout(location = 2) in float instance_radius;
layout(location = 3) in float instance_inner_radius;
layout(location = 4) in vec3 visor_direction;  // Zero with no visor.
layout(location = 5) in vec4 instance_color;
