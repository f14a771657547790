// How hard it rains and snows around the viewer, from FallMap. Needs Shelter.glsl.

const vec2 PETRICHOR_FALL_MAP_CORNER = vec2(3200.0, 1600.0);

// map: the X and Z of its first texel, and texels per world unit. Returns the intensities of rain and snow.
vec2 petrichor_fallAt(sampler2D atlas, vec3 map, vec3 point) {
    vec2 texel = PETRICHOR_FALL_MAP_CORNER + clamp((point.xz - map.xy) * map.z, 0.0, 27.0) + 0.5;
    vec2 root = textureLod(atlas, texel / PETRICHOR_ATLAS_SIZE, 0.0).xy;
    return root * root;
}
