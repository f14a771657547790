// Where buildings hide the sky from a reflection. A ray that level water mirrors keeps the bearing that it had from the
// eye, so one small map, by bearing and range, holds the skyline for every pixel. Needs Shelter.glsl and WaterTarget.glsl.

const vec2 PETRICHOR_SKYLINE_CENTRE = vec2(768.0, 1280.0);
// The map's rows run from the first range to the second, in metres, each a fixed share beyond the last.
const vec2 PETRICHOR_HORIZON_RANGES = vec2(0.5, 128.0);

// Slopes from 0 to infinity fit a byte, with the finest steps at the horizon.
vec3 petrichor_packSlopes(vec3 slopes) {
    vec3 rising = max(slopes, 0.0);
    return rising / (0.6 + rising);
}

// The top of what stands at a place, and the ceiling of an arch in it, in voxels above the skyline's centre.
vec2 petrichor_skylineAt(sampler2D atlas, vec2 voxels) {
    vec2 texel = clamp(0.5 * voxels, -255.0, 255.0);
    vec2 levels = texelFetch(atlas, ivec2(PETRICHOR_SKYLINE_CENTRE + texel), 0).rg * 255.0;
    return petrichor_largest(texel) < 255.0 ? 2.0 * (levels - 64.0) : vec2(-128.0);
}

// One texel of the map: as slopes from the ground there, the skyline, the lowest arch, and the skyline through it.
vec3 petrichor_findHorizon(sampler2D atlas, PetrichorShelter shelter, PetrichorTargets targets, vec2 texel, int steps) {
    vec2 share = texel / PETRICHOR_HORIZON_REGION.zw;
    float bearing = targets.horizon.z + (share.x - 0.5) * targets.horizon.w;
    vec2 ahead = vec2(cos(bearing), sin(bearing));
    float range = PETRICHOR_HORIZON_RANGES.x * pow(PETRICHOR_HORIZON_RANGES.y / PETRICHOR_HORIZON_RANGES.x, share.y);
    range *= targets.unitsPerMetre * shelter.volume.w;
    vec2 start = petrichor_toGrid(shelter, targets.horizon.xxy).xz - shelter.skyline.xz + range * ahead;
    // The lower of here and a little nearer, or ground at the foot of a wall would take the view from its top.
    // Three layers are forgiven, so that ground does not hide the sky from itself.
    float ground = 3.0 + min(petrichor_skylineAt(atlas, start).x, petrichor_skylineAt(atlas, start - (0.1 * range + 3.0) * ahead).x);

    // Steps grow evenly from 3 to 300 voxels.
    float growth = pow(100.0, 1.0 / float(steps));
    float travelled = 3.0;
    vec3 slopes = vec3(0.0, 1e3, 0.0);
    float steepest = 0.0;
    for (int i = 0; i < steps; i++) {
        travelled *= growth;
        vec2 rises = (petrichor_skylineAt(atlas, start + travelled * ahead) - ground) / travelled;
        bool arch = rises.y > 0.0;
        steepest = rises.x > slopes.x ? travelled : steepest;
        slopes = vec3(max(slopes.x, rises.x), arch ? min(slopes.y, rises.y) : slopes.y, arch ? slopes.z : max(slopes.z, rises.x));
    }
    // The step that found the skyline may lie well inside the building. Closing in on its face keeps bands out of the map.
    float stride = steepest * (1.0 - 1.0 / growth);
    for (int i = 0; i < (steepest > 0.0 ? 4 : 0); i++) {
        stride *= 0.5;
        float rise = (petrichor_skylineAt(atlas, start + (steepest - stride) * ahead).x - ground) / (steepest - stride);
        steepest -= rise > slopes.x ? stride : 0.0;
        slopes.z = slopes.z < slopes.x ? slopes.z : max(slopes.z, rise);
        slopes.x = max(slopes.x, rise);
    }
    return petrichor_packSlopes(vec3(slopes.x, min(slopes.y, slopes.x), slopes.z));
}

// How far into the open sky a mirrored ray passes, from about -1 to 1: below 0 it meets a building.
float petrichor_horizonClearance(sampler2D target, PetrichorTargets targets, vec3 position, vec3 mirrored) {
    const float TURN = 6.2831853;
    vec2 fromEye = position.xz - targets.horizon.xy;
    float range = max(length(fromEye), 1e-6);
    // Ripples turn the ray aside, and the skyline wavers with it.
    vec2 heading = fromEye / range + 0.7 * mirrored.xz;
    float aside = (fract((atan(heading.y, heading.x + 1e-9) - targets.horizon.z) / TURN + 0.5) - 0.5) * TURN;
    float row = log(range / targets.unitsPerMetre / PETRICHOR_HORIZON_RANGES.x) / log(PETRICHOR_HORIZON_RANGES.y / PETRICHOR_HORIZON_RANGES.x);
    vec2 texel = vec2(0.5 + aside / targets.horizon.w, row) * PETRICHOR_HORIZON_REGION.zw;
    vec3 horizon = petrichor_readRegion(target, PETRICHOR_HORIZON_REGION, texel).rgb;
    float ray = petrichor_packSlopes(vec3(mirrored.y / max(length(mirrored.xz), 1e-3))).x;
    return max(ray - horizon.x, min(horizon.y - ray, ray - horizon.z));
}
