// The water that open ground holds around the viewer, from WaterPages and WaterTilePages. Needs Shelter.glsl.

struct PetrichorWaterGrid {
    vec3 grid;      // the world X and Z of the first node, and nodes per world unit
    vec2 phase;     // that node's column and row on the world's lattice, modulo 64
    float snowLine; // in world units
    float tiles;    // 1 if there are tiles that are finer than the grid, else 0
};

const vec2 PETRICHOR_WATER_CORNER = vec2(3072.0, 1536.0);
const vec2 PETRICHOR_WATER_DIRECTORY = PETRICHOR_WATER_CORNER + vec2(0.0, 64.0);
const vec2 PETRICHOR_WATER_TILES = PETRICHOR_WATER_DIRECTORY + vec2(0.0, 128.0);

float petrichor_snowLineWave(float turns) {
    return 2.0 * petrichor_ramp(0.0, 1.0, abs(2.0 * fract(turns) - 1.0)) - 1.0;
}

// Returns film, absorbed water, puddle level and snow cover, at the point's own height. SnowLine is the Java twin.
vec4 petrichor_regionalWater(sampler2D atlas, PetrichorWaterGrid water, vec3 point) {
    vec2 node = (point.xz - water.grid.xy) * water.grid.z;
    vec2 at = (node + water.phase) / 64.0;
    float broad = petrichor_snowLineWave(dot(at, vec2(37.0, 17.0)) + 0.3 * petrichor_snowLineWave(dot(at, vec2(-11.0, 29.0))));
    float middle = petrichor_snowLineWave(dot(at, vec2(-71.0, 113.0)) + 0.8 * broad);
    float fine = petrichor_snowLineWave(dot(at, vec2(389.0, 241.0)) + 0.9 * middle);
    float ragged = 0.5 * broad + 0.32 * middle + 0.18 * fine;
    float metresAbove = (point.y - water.snowLine) * water.grid.z * 64.0 + 5.0 * ragged;
    float page = floor(15.0 * petrichor_ramp(-6.0, 6.0, metresAbove) + 0.5);

    // A loop, because a software renderer runs both sides of a branch but skips a loop of no turns.
    for (int turn = 0; turn < int(water.tiles); turn++) {
        ivec2 place = ivec2(PETRICHOR_WATER_DIRECTORY + clamp(floor(4.0 * node), 0.0, 127.0));
        vec3 entry = floor(255.0 * texelFetch(atlas, place, 0).xyz + 0.5);
        if (entry.z > 0.0) {
            vec2 below = PETRICHOR_WATER_TILES + vec2(34.0, 17.0) * entry.xy + 16.0 * fract(entry.z * node) + 0.5;
            return mix(
                textureLod(atlas, below / PETRICHOR_ATLAS_SIZE, 0.0),
                textureLod(atlas, (below + vec2(17.0, 0.0)) / PETRICHOR_ATLAS_SIZE, 0.0),
                page / 15.0);
        }
    }

    // The far grid has every fourth node. It takes over patch by patch, which at that distance passes for a fade.
    bool far = petrichor_largest(node - 15.5) > 13.5 + 2.0 * ragged;
    node = clamp(far ? (node + mod(water.phase + 15.0, 4.0) - 15.0) / 4.0 + 15.0 : node, 0.0, 31.0);
    vec2 texel = PETRICHOR_WATER_CORNER + 32.0 * vec2(page, far ? 1.0 : 0.0) + node + 0.5;
    return textureLod(atlas, texel / PETRICHOR_ATLAS_SIZE, 0.0);
}
