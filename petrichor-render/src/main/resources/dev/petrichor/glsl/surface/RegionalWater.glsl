// The water that open ground holds around the viewer, from WaterPages and WaterTilePages.
#import "dev/petrichor/glsl/shelter/Shelter.glsl"
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/generated/GridLayout.glsl"

float petrichor_snowLineWave(float turns) {
    return 2.0 * petrichor_ramp(0.0, 1.0, abs(2.0 * fract(turns) - 1.0)) - 1.0;
}

// From -1 to 1.
float petrichor_raggedness(vec2 node) {
    vec2 at = (node + petrichorFrame_gridPhase) / float(PETRICHOR_SNOW_LINE_PERIOD);
    float broad = petrichor_snowLineWave(dot(at, vec2(37.0, 17.0)) + 0.3 * petrichor_snowLineWave(dot(at, vec2(-11.0, 29.0))));
    float middle = petrichor_snowLineWave(dot(at, vec2(-71.0, 113.0)) + 0.8 * broad);
    float fine = petrichor_snowLineWave(dot(at, vec2(389.0, 241.0)) + 0.9 * middle);
    return 0.5 * broad + 0.32 * middle + 0.18 * fine;
}

vec4 petrichor_readTile(sampler2D atlas, vec2 below, float aboveSnowLine) {
    vec2 above = below + vec2(PETRICHOR_WATER_TILE_NODES, 0.0);
    return mix(textureLod(atlas, below / PETRICHOR_ATLAS_SIZE, 0.0), textureLod(atlas, above / PETRICHOR_ATLAS_SIZE, 0.0), aboveSnowLine);
}

// Returns film, absorbed water, puddle level and snow cover, at the point's own height. SnowLine is the Java twin.
// winter: the snow's depth in metres, frost, the cover under trees, and ice.
vec4 petrichor_regionalWater(sampler2D atlas, vec3 point, out vec4 winter) {
    const float LAST_PAGE = float(PETRICHOR_WATER_STEPS - 1);
    const float SIDE = float(PETRICHOR_WATER_SIDE);
    const float MIDDLE = 0.5 * SIDE - 1.0;
    const float STRIDE = float(PETRICHOR_WATER_FAR_STRIDE);
    const float NODES = float(PETRICHOR_WATER_TILE_NODES);
    vec2 node = (point.xz - petrichorFrame_gridCorner) * petrichorFrame_gridNodesPerUnit;
    float metresAbove = (point.y - petrichorFrame_snowLine) * petrichorFrame_gridNodesPerUnit * float(PETRICHOR_WATER_SPACING);
    float beyondNear = petrichor_largest(node - (MIDDLE + 0.5)) - (MIDDLE - 1.5);
    float ragged = 0.0;
    if (abs(metresAbove) < PETRICHOR_SNOW_LINE_SLEET_BAND + PETRICHOR_SNOW_LINE_RAGGEDNESS || abs(beyondNear) < 2.0) {
        ragged = petrichor_raggedness(node);
    }
    metresAbove += PETRICHOR_SNOW_LINE_RAGGEDNESS * ragged;
    float page = floor(LAST_PAGE * petrichor_ramp(-PETRICHOR_SNOW_LINE_SLEET_BAND, PETRICHOR_SNOW_LINE_SLEET_BAND, metresAbove) + 0.5);

    winter = vec4(0.0);
    if (petrichorFrame_hasTiles > 0.0) {
        vec2 cell = clamp(floor(float(PETRICHOR_WATER_SPLIT) * node), 0.0, float(PETRICHOR_WATER_DIRECTORY.z - 1));
        ivec2 place = PETRICHOR_WATER_DIRECTORY.xy + ivec2(cell);
        vec3 entry = floor(255.0 * texelFetch(atlas, place, 0).xyz + 0.5);
        if (entry.z > 0.0) {
            vec2 below = vec2(PETRICHOR_WATER_TILES.xy) + NODES * vec2(4.0, 1.0) * entry.xy + (NODES - 1.0) * fract(entry.z * node) + 0.5;
            winter = petrichor_readTile(atlas, below + vec2(2.0 * NODES, 0.0), page / LAST_PAGE);
            return petrichor_readTile(atlas, below, page / LAST_PAGE);
        }
    }

    // The far grid has every fourth node. It takes over patch by patch, which at that distance passes for a fade.
    bool far = beyondNear > 2.0 * ragged;
    node = clamp(far ? (node + mod(petrichorFrame_gridPhase + MIDDLE, STRIDE) - MIDDLE) / STRIDE + MIDDLE : node, 0.0, SIDE - 1.0);
    vec2 texel = vec2(PETRICHOR_WATER_PAGES.xy) + SIDE * vec2(page, far ? 1.0 : 0.0) + node + 0.5;
    if (petrichorFrame_hasWinter > 0.0) {
        winter = textureLod(atlas, (texel + vec2(PETRICHOR_WATER_PAGES.z / 2, 0.0)) / PETRICHOR_ATLAS_SIZE, 0.0);
    }
    return textureLod(atlas, texel / PETRICHOR_ATLAS_SIZE, 0.0);
}

vec4 petrichor_regionalWater(sampler2D atlas, vec3 point) {
    vec4 winter;
    return petrichor_regionalWater(atlas, point, winter);
}
