// The picture in level water. A ray that it mirrors keeps the bearing that it had from the eye, so one map, by bearing
// and range, holds the reflection for every pixel: sharp for puddles, and smeared up and down for a film.
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/common/Frame.glsl"

// The map's rows run from the first range to the second, in metres, each a fixed share beyond the last.
const vec2 PETRICHOR_MIRROR_RANGES = vec2(1.0, 100.0);

// The brightness that the map stores as 0.7.
#define petrichor_mirrorMiddle (0.1 + 1.5 * petrichorFrame_horizon.g)

// The bearing, as a direction along X and Z, and the range in world units that a share of the map stands for.
vec3 petrichor_mirrorPlace(vec2 share) {
    float bearing = petrichorWater_mirrorBearing + (share.x - 0.5) * petrichorWater_mirrorSpan;
    float range = PETRICHOR_MIRROR_RANGES.x * pow(PETRICHOR_MIRROR_RANGES.y / PETRICHOR_MIRROR_RANGES.x, share.y);
    return vec3(cos(bearing), sin(bearing), range * petrichorFrame_unitsPerMetre);
}

// Any brightness fits a byte, with the finest steps below the given middle.
vec3 petrichor_packLight(vec3 light, float middle) {
    return sqrt(light / (light + middle));
}

vec3 petrichor_unpackLight(vec3 bytes, float middle) {
    vec3 squared = min(bytes * bytes, 0.97);
    return middle * squared / (1.0 - squared);
}

// What water at a point shows. mirrored: the ray that its own tilted surface sends off.
vec3 petrichor_readMirror(sampler2D target, vec3 position, vec3 toEye, vec3 mirrored, bool sharp) {
    const float TURN = 6.2831853;
    vec2 fromEye = position.xz - petrichorWater_mirrorEye;
    float range = max(length(fromEye), 1e-6);
    // Ripples turn the ray aside, and tip it to see what flat water would see from nearer or farther.
    vec2 heading = fromEye / range + 0.5 * mirrored.xz;
    float aside = (fract((atan(heading.y, heading.x + 1e-9) - petrichorWater_mirrorBearing) / TURN + 0.5) - 0.5) * TURN;
    range *= clamp(abs(toEye.y) / max(mirrored.y, 1e-3), 0.45, 1.3) / petrichorFrame_unitsPerMetre;
    float row = log(range / PETRICHOR_MIRROR_RANGES.x) / log(PETRICHOR_MIRROR_RANGES.y / PETRICHOR_MIRROR_RANGES.x);
    vec4 region = vec4(sharp ? PETRICHOR_SHARP_REGION : PETRICHOR_SMEARED_REGION) * vec4(1.0, 1.0, vec2(petrichorWater_mirrorScale));
    vec3 bytes = petrichor_readRegion(target, region, vec2(0.5 + aside / petrichorWater_mirrorSpan, row) * region.zw).rgb;
    return petrichor_unpackLight(bytes, petrichor_mirrorMiddle);
}
