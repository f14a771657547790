// What stands in the way of a ray that level water mirrors.
// Lengths are in voxels, from the centre of the atlas's skyline.
#import "dev/petrichor/glsl/shelter/Shelter.glsl"
#import "dev/petrichor/glsl/generated/AtlasLayout.glsl"

// The farthest that anything is looked for.
const float PETRICHOR_HORIZON_REACH = 400.0;

// Slopes from 0 to infinity fit a byte, with the finest steps at the horizon.
vec3 petrichor_packSlopes(vec3 slopes) {
    vec3 rising = max(slopes, 0.0);
    return rising / (0.6 + rising);
}

// The top of what stands at a place, and the ceiling of an arch in it.
vec2 petrichor_skylineAt(sampler2D atlas, vec2 place) {
    const vec2 CENTRE = vec2(PETRICHOR_SKYLINE.xy + PETRICHOR_SKYLINE.zw / 2);
    const float RIM = float(PETRICHOR_SKYLINE.z / 2 - 1);
    const float STRIDE = float(PETRICHOR_SKYLINE_STRIDE);
    vec2 texel = clamp(place / STRIDE, -RIM, RIM);
    vec2 levels = texelFetch(atlas, ivec2(CENTRE + texel), 0).rg * 255.0;
    return STRIDE * ((petrichor_largest(texel) < RIM ? levels : vec2(0.0)) - float(PETRICHOR_SKYLINE_CENTRE_LEVEL));
}

// Looks ahead from a point on the ground. Returns as packed slopes the skyline, the lowest arch and the skyline through
// that arch; then the root of the share of the reach at which a ray of the given slope meets something, or passes closest.
vec4 petrichor_findHorizon(sampler2D atlas, vec3 start, vec2 ahead, float ray, int steps) {
    // Two layers are forgiven, so that ground does not hide the sky from itself.
    float ground = start.y + 2.0;
    // Strides grow slowly, to six times the first, since a long one would step over a thin wall.
    const float LEAD = PETRICHOR_HORIZON_REACH / 5.0;
    float growth = pow(6.0, 1.0 / float(steps));
    float travelled = 0.0;
    vec3 slopes = vec3(0.0, 1e3, 0.0);
    float found = PETRICHOR_HORIZON_REACH;
    bool met = false;
    for (int i = 0; i < steps && !met; i++) {
        travelled = (travelled + LEAD) * growth - LEAD;
        vec2 rises = (petrichor_skylineAt(atlas, start.xz + travelled * ahead) - ground) / travelled;
        bool arch = rises.y > 0.0;
        bool passesUnder = arch && rises.y > ray;
        found = !passesUnder && rises.x > min(slopes.x, ray) ? travelled : found;
        met = rises.x > ray && !passesUnder;
        slopes = vec3(max(slopes.x, rises.x), arch ? min(slopes.y, rises.y) : slopes.y, arch ? slopes.z : max(slopes.z, rises.x));
    }
    // That step may lie well inside the building. Closing in on its face keeps bands out of the reflection.
    float stride = (found + LEAD) * (1.0 - 1.0 / growth);
    for (int i = 0; i < (slopes.x > 0.0 ? 3 : 0); i++) {
        stride *= 0.5;
        vec2 rises = (petrichor_skylineAt(atlas, start.xz + (found - stride) * ahead) - ground) / (found - stride);
        found -= rises.x > min(slopes.x, ray) && rises.y <= ray ? stride : 0.0;
        slopes.z = slopes.z < slopes.x ? slopes.z : max(slopes.z, rises.x);
        slopes.x = max(slopes.x, rises.x);
    }
    return vec4(petrichor_packSlopes(vec3(slopes.x, min(slopes.y, slopes.x), slopes.z)), sqrt(found / PETRICHOR_HORIZON_REACH));
}

// How far into the open sky a ray of some slope passes, from about -1 to 1: below 0 it meets a building.
float petrichor_horizonClearance(vec4 horizon, float slope) {
    float ray = petrichor_packSlopes(vec3(slope)).x;
    return max(ray - horizon.x, min(horizon.y - ray, ray - horizon.z));
}
