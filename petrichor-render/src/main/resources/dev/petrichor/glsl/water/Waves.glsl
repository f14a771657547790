// Waves on standing water near the viewer: the wave equation on a grid that wraps, stepped 60 times a second.
// A texel holds the height, the height a step before, and the slope along X and Z.
#import "dev/petrichor/glsl/common/Pattern.glsl"
#import "dev/petrichor/glsl/generated/PuddleWaves.glsl"

const float PETRICHOR_WAVE_SIDE = float(PETRICHOR_WAVE_CELLS);
// With the side, this makes the grid wrap a whole number of times in the period of the patterns.
const float PETRICHOR_WAVE_CELLS_PER_METRE = 32.0;

// The metres from the viewer to the place that a cell stands for. The viewer is in pattern coordinates.
vec2 petrichor_waveCellFromViewer(vec2 cell, vec2 viewer) {
    vec2 cells = cell + 0.5 - viewer * PETRICHOR_WAVE_CELLS_PER_METRE;
    return (fract(cells / PETRICHOR_WAVE_SIDE + 0.5) - 0.5) * PETRICHOR_WAVE_SIDE / PETRICHOR_WAVE_CELLS_PER_METRE;
}

float petrichor_waveHeight(sampler2D waves, ivec2 cell) {
    return texelFetch(waves, cell & (int(PETRICHOR_WAVE_SIDE) - 1), 0).x;
}

// A dent with a raised rim, which displaces no water in all. touch: its place from the viewer, radius and strength.
float petrichor_waveTouch(vec2 fromViewer, vec4 touch) {
    vec2 away = (fromViewer - touch.xy) / touch.z;
    float squared = dot(away, away);
    return -touch.w * (1.0 - squared) * exp(-squared);
}

// Now and then a heavy drop falls somewhere in each square of half a metre. turn counts the steps.
float petrichor_heavyDrops(vec2 cell, float turn, float rain) {
    vec4 chance = petrichor_cellChance(floor(cell / 16.0), 1024.0 + turn);
    vec2 away = mod(cell, 16.0) - 4.0 - 8.0 * chance.xy;
    return chance.z + chance.w / 256.0 < 0.004 * rain ? petrichor_waveTouch(away, vec4(0.0, 0.0, 1.5, 0.5)) : 0.0;
}

vec4 petrichor_stepWaves(sampler2D waves, ivec2 cell, vec2 fromViewer, float pushed) {
    vec2 here = texelFetch(waves, cell, 0).xy;
    vec4 around = vec4(
        petrichor_waveHeight(waves, cell - ivec2(1, 0)), petrichor_waveHeight(waves, cell + ivec2(1, 0)),
        petrichor_waveHeight(waves, cell - ivec2(0, 1)), petrichor_waveHeight(waves, cell + ivec2(0, 1)));
    // 0.1 is the square of the speed in cells a step, which comes to 0.6 m/s. Waves die toward the grid's far edge, so
    // that none wraps, and the cells that come into reach are still.
    float kept = 0.988 - 0.3 * petrichor_ramp(3.3, 4.0, length(fromViewer));
    float height = kept * (2.0 * here.x - here.y + 0.1 * (dot(around, vec4(1.0)) - 4.0 * here.x));
    return vec4(height + pushed, kept * here.x + pushed, around.xz - around.yw);
}

// The tilt along X and Z at a place, from a texture that is filtered and repeats.
vec2 petrichor_waveTilt(sampler2D waves, vec2 metres, vec2 viewer) {
    vec2 tilt = textureLod(waves, metres * PETRICHOR_WAVE_CELLS_PER_METRE / PETRICHOR_WAVE_SIDE, 0.0).zw;
    return tilt * (1.0 - petrichor_ramp(3.0, 3.9, distance(metres, viewer)));
}
