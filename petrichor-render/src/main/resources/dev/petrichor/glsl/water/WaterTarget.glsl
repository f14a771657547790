// Reads the water target, whose regions TargetLayout describes.
#import "dev/petrichor/glsl/common/Pattern.glsl"
#import "dev/petrichor/glsl/generated/TargetLayout.glsl"
#import "dev/petrichor/glsl/generated/Water.glsl"

// Reads between the texels of a region, and never from its neighbour.
vec4 petrichor_readRegion(sampler2D target, vec4 region, vec2 texel) {
    return textureLod(target, (region.xy + clamp(texel, vec2(0.5), region.zw - 0.5)) / vec2(textureSize(target, 0)), 0.0);
}

// A tilt is the X and Y of a normal, with 128 for none.
vec2 petrichor_packTilt(vec2 tilt) {
    return (128.0 + 127.0 * clamp(tilt, -1.0, 1.0)) / 255.0;
}

vec2 petrichor_unpackTilt(vec2 bytes) {
    return (bytes * 255.0 - 128.0) * (1.0 / 127.0);
}

// How far out in a level of the ground a place lies: 1 at its edge.
float petrichor_levelDistance(vec4 level, vec2 place) {
    return length(place - level.xy) * level.z / (0.5 * level.w);
}

// The shade that the snow's squares store for none, since a rim is lighter than that.
const float PETRICHOR_UNSHADED_SNOW = 64.0 / 255.0;
// The shade at the bottom of a fresh track.
const float PETRICHOR_TRACK_SHADE = 0.42;
// A track's height is stored in a byte that repeats after this many metres, and 0 stands for no track.
const float PETRICHOR_TRACK_PERIOD = 32.0;

// The odd offset keeps the end of the period away from the heights that levels are built at.
float petrichor_packTrackHeight(float metres) {
    return mix(4.0 / 255.0, 1.0, fract(metres / PETRICHOR_TRACK_PERIOD + 0.37));
}

// Returns the metres that a stored height lies above another, from minus to plus half a period.
float petrichor_trackAbove(float stored, float metres) {
    return PETRICHOR_TRACK_PERIOD * (fract((stored - petrichor_packTrackHeight(metres)) * 255.0 / 251.0 + 0.5) - 0.5);
}

// Returns 0 for a track that belongs to a surface above or below this height, or to what passed through the air.
float petrichor_isTrackOn(float stored, float metres) {
    return stored < 2.0 / 255.0 ? 1.0 : petrichor_ramp(0.75, 0.55, abs(petrichor_trackAbove(stored, metres)));
}

vec4 petrichor_readLevel(sampler2D target, int index, vec2 place, bool snowy) {
    vec4 level = index == 0 ? petrichorWater_ground(0) : index == 1 ? petrichorWater_ground(1) : petrichorWater_ground(2);
    vec4 region = vec4(float(index) * petrichorWater_ground(0).w, snowy ? PETRICHOR_SNOW_REGION.y : PETRICHOR_GROUND_REGION.y, level.ww);
    vec4 texel = petrichor_readRegion(target, region, (place - level.xy) * level.z + 0.5 * level.w);
    float kept = index == 2 ? 1.0 - petrichor_ramp(0.75, 1.0, petrichor_levelDistance(level, place)) : 1.0;
    vec3 relief = vec3(petrichor_unpackTilt(texel.rg), texel.b - (snowy ? PETRICHOR_UNSHADED_SNOW : 0.0));
    return vec4(kept * relief, snowy ? texel.a : kept * petrichor_unpackTilt(texel.aa).x);
}

// The ground under a place: the tilt of its ripples, a drop's fresh impact, and how much of a hollow it is. Or, if
// snowy, the tilt of its snow, the shade in that, and the stored height of a track.
// Levels hold the same rings, ever less sharply. They hand over patch by patch, by jitter, or blend at a second read.
vec4 petrichor_readGround(sampler2D target, vec2 place, float jitter, bool blend, bool snowy) {
    float near = petrichor_ramp(0.7, 0.98, petrichor_levelDistance(petrichorWater_ground(0), place));
    float level = near < 1.0 ? near : 1.0 + petrichor_ramp(0.7, 0.98, petrichor_levelDistance(petrichorWater_ground(1), place));
    vec4 ground = petrichor_readLevel(target, int(blend ? level : level + 0.99 * jitter), place, snowy);
    if (blend && fract(level) > 0.0) {
        ground = mix(ground, petrichor_readLevel(target, int(level) + 1, place, snowy), fract(level));
    }
    return ground;
}

// The sheet of droplets has four lanes, each 25 cm wide and 2 m long, and joins itself lengthwise. Each lane of the
// world takes one of them at an offset of its own, so that no repeat shows.
// metres: across the flow, and down it. Returns the tilt along those, the droplet mask, and whether that water runs.
vec4 petrichor_readSheet(sampler2D target, vec2 metres) {
    float lanes = 4.0 * metres.x;
    vec4 chance = petrichor_cellChance(vec2(floor(lanes), 0.0), 1.0);
    float mirror = chance.z < 0.5 ? -1.0 : 1.0;
    vec2 texel = vec2(
        fract(0.5 * metres.y + chance.x), 0.25 * (floor(4.0 * chance.y) + 0.5 + mirror * (fract(lanes) - 0.5)));
    vec4 drops = petrichor_readRegion(target, vec4(PETRICHOR_SHEET_REGION), texel * vec2(PETRICHOR_SHEET_REGION.zw));
    return vec4(petrichor_unpackTilt(drops.rg) * vec2(mirror, 1.0), drops.ba);
}
