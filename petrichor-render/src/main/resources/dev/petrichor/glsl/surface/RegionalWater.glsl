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

    // The far grid has every fourth node. It takes over patch by patch, which at that distance passes for a fade.
    bool far = beyondNear > 2.0 * ragged;
    vec2 held = clamp(far ? (node + mod(petrichorFrame_gridPhase + MIDDLE, STRIDE) - MIDDLE) / STRIDE + MIDDLE : node, 0.0, SIDE - 1.0);
    vec2 texel = vec2(PETRICHOR_WATER_PAGES.xy) + SIDE * vec2(page, far ? 1.0 : 0.0) + held + 0.5;
    float toWinter = petrichorFrame_hasWinter * float(PETRICHOR_WATER_PAGES.z / 2);
    float share = 1.0;
    if (petrichorFrame_hasTiles > 0.0) {
        vec2 cell = clamp(floor(float(PETRICHOR_WATER_SPLIT) * node), 0.0, float(PETRICHOR_WATER_DIRECTORY.z - 1));
        ivec2 place = PETRICHOR_WATER_DIRECTORY.xy + ivec2(cell);
        vec3 entry = floor(255.0 * texelFetch(atlas, place, 0).xyz + 0.5);
        if (entry.z > 0.0) {
            texel = vec2(PETRICHOR_WATER_TILES.xy) + NODES * vec2(4.0, 1.0) * entry.xy + (NODES - 1.0) * fract(entry.z * node) + 0.5;
            toWinter = 2.0 * NODES;
            share = 1.0 - page / LAST_PAGE;
        }
    }

    // The grid has a page for each height. A tile has one below the snow line and one above, which are blended.
    vec4 stores = vec4(0.0);
    winter = vec4(0.0);
    float left = 1.0;
    do {
        stores += share * textureLod(atlas, texel / PETRICHOR_ATLAS_SIZE, 0.0);
        if (toWinter > 0.0) {
            winter += share * textureLod(atlas, (texel + vec2(toWinter, 0.0)) / PETRICHOR_ATLAS_SIZE, 0.0);
        }
        texel.x += NODES;
        left -= share;
        share = left;
    } while (left > 0.0);
    return stores;
}

vec4 petrichor_regionalWater(sampler2D atlas, vec3 point) {
    vec4 winter;
    return petrichor_regionalWater(atlas, point, winter);
}
