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
const float PETRICHOR_UNSHADED_SNOW = 32.0 / 255.0;

vec4 petrichor_readLevel(sampler2D target, int index, vec2 place, bool snowy) {
    vec4 level = index == 0 ? petrichorWater_ground(0) : index == 1 ? petrichorWater_ground(1) : petrichorWater_ground(2);
    vec4 region = vec4(float(index) * petrichorWater_ground(0).w, snowy ? PETRICHOR_SNOW_REGION.y : PETRICHOR_GROUND_REGION.y, level.ww);
    vec4 texel = petrichor_readRegion(target, region, (place - level.xy) * level.z + 0.5 * level.w);
    vec4 ground = vec4(petrichor_unpackTilt(texel.rg), texel.b - (snowy ? PETRICHOR_UNSHADED_SNOW : 0.0), petrichor_unpackTilt(texel.aa).x);
    return index == 2 ? ground * (1.0 - petrichor_ramp(0.75, 1.0, petrichor_levelDistance(level, place))) : ground;
}

// The ground under a place: the tilt of its ripples, a drop's fresh impact, and how much of a hollow it is. Or, if
// snowy, the tilt of its snow, the shade in that, and the height of a track from -1 to 0.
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
