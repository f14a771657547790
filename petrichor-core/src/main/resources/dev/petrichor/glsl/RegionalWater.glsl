// The water that open ground holds around the viewer: 32 by 32 nodes in a corner of the atlas. Needs Shelter.glsl.

const vec2 PETRICHOR_WATER_CORNER = vec2(512.0, 1536.0);

// Returns film, absorbed water, puddle level and snow cover.
// grid: the world X and Z of the first node, and nodes per world unit.
vec4 petrichor_regionalWater(sampler2D atlas, vec3 grid, vec3 point) {
    vec2 node = clamp((point.xz - grid.xy) * grid.z, 0.0, 31.0);
    return textureLod(atlas, (PETRICHOR_WATER_CORNER + node + 0.5) / PETRICHOR_ATLAS_SIZE, 0.0);
}
