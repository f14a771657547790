// Water that runs down walls and slopes.
#import "dev/petrichor/glsl/common/Pattern.glsl"
#import "dev/petrichor/glsl/surface/Surface.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"

struct PetrichorRun {
    vec2 tilt;    // across the flow, and down it
    float drops;  // the mask of droplets and their trails
    float stream; // from 0 to 1: where the water keeps to, in bands a few fingers wide
    float pulse;  // from 0 to 1: the swells that travel down those bands
};

// Streaks are projected along the nearest of eight bearings, and not along the normal, which would swirl them on
// anything curved. The diagonal ones are scaled to keep the patterns' period.
PetrichorRun petrichor_runAlong(sampler2D target, vec3 metres, vec2 outward, bool wall, float belowTop, float clock, float pixel) {
    vec2 place = vec2(dot(metres.xz, vec2(-outward.y, outward.x)), wall ? -metres.y : dot(metres.xz, outward));

    vec3 broad = PETRICHOR_TIER > 0 ? petrichor_patches(place * vec2(1.25, 0.75)) : vec3(0.5);
    // Runs wander by a few centimetres. The droplets of the sheet wander by themselves.
    float across = place.x + 0.09 * broad.x;
    vec3 bands = petrichor_patches(vec2(7.0 * across, 0.25 * place.y));
    vec3 swells = petrichor_patches(vec2(28.0 * across + 2.0 * bands.y, 2.0 * place.y - 1.5 * clock + 9.0 * bands.z));
    float sharp = 1.0 - petrichor_ramp(0.02, 0.08, pixel);
    float stream = mix(0.5, petrichor_ramp(0.25, 0.75, bands.x + 0.3 * sharp * (swells.z - 0.5)), 1.0 - petrichor_ramp(0.08, 0.3, pixel));
    // Water comes over a wall's top as a sheet, which parts into runs that each end at a length of its own. Below that
    // it is evenly wet, but for a few patches where water gathers again. Tuned by eye.
    belowTop = belowTop < 0.0 ? 1e3 : belowTop;
    stream = wall ? mix(0.65, stream, petrichor_ramp(0.5, 1.3, belowTop / (0.4 + 0.5 * bands.z))) : stream;
    float fromTop = 1.0 - petrichor_ramp(0.3, 1.0, belowTop / (1.0 + 3.5 * bands.y * bands.y));
    float running = wall ? max(fromTop, 0.6 * petrichor_ramp(0.55, 0.8, 0.7 * broad.y + 0.3 * bands.z)) : 1.0;
    stream = mix(0.3 + 0.2 * broad.z, max(stream, wall ? 0.25 : 0.0), running);
    PetrichorRun run = PetrichorRun((swells.xy - 0.5) * sharp * stream * 0.5, 0.0, stream, mix(0.5, swells.z, sharp));

    float near = 1.0 - petrichor_ramp(0.006, 0.016, pixel);
    if (PETRICHOR_TIER > 0 && near > 0.0) {
        vec4 drops = near * petrichor_readSheet(target, place);
        run.tilt = mix(run.tilt, drops.xy, drops.z);
        run.drops = drops.z;
    }
    return run;
}

// normal is in the pattern's axes. Where two bearings meet they blend at a second read, or hand over by jitter.
PetrichorRun petrichor_run(sampler2D target, vec3 metres, vec3 normal, float belowTop, float clock, float pixel, float jitter, bool blend) {
    vec2 size = abs(normal.xz);
    vec2 signs = 2.0 * step(0.0, normal.xz) - 1.0;
    vec2 straight = signs * (size.x < size.y ? vec2(0.0, 1.0) : vec2(1.0, 0.0));
    // The tangents of 19 and 26 degrees, around the half of an eighth of a turn.
    float second = petrichor_ramp(0.342, 0.49, min(size.x, size.y) / max(max(size.x, size.y), 1e-6));
    second = blend ? second : step(0.01 + 0.98 * jitter, second);
    bool wall = normal.y < 0.72;
    PetrichorRun run = petrichor_runAlong(target, metres, second < 1.0 ? straight : 0.75 * signs, wall, belowTop, clock, pixel);
    if (blend && fract(second) > 0.0) {
        PetrichorRun next = petrichor_runAlong(target, metres, 0.75 * signs, wall, belowTop, clock, pixel);
        run = PetrichorRun(
            mix(run.tilt, next.tilt, second), mix(run.drops, next.drops, second), mix(run.stream, next.stream, second),
            mix(run.pulse, next.pulse, second));
    }
    return run;
}

// The direction in which water runs on a surface that is not level.
vec3 petrichor_downhill(vec3 normal) {
    return normalize(cross(cross(vec3(0.0, 1.0, 0.0), normal), normal) + vec3(1e-6, 0.0, 0.0));
}

// The small waves of a sheet of water on a slope, as a tilt along X and Z. Scrolling along a direction that changes
// from place to place would stretch them without limit, so two short scrolls cross-fade, as in a flow map.
vec2 petrichor_sheetFlow(vec2 metres, vec2 downhill, float clock) {
    vec2 phases = fract(1.5 * clock + vec2(0.0, 0.5));
    vec2 first = petrichor_patches(14.0 * (metres - 0.3 * phases.x * downhill)).xy;
    vec2 second = petrichor_patches(14.0 * (metres - 0.3 * phases.y * downhill) + 37.5).xy;
    return mix(first, second, abs(2.0 * phases.x - 1.0)) - 0.5;
}
