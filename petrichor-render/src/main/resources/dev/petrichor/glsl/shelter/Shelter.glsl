// Does the rain reach here? Reads the depth that ShelterAtlas keeps along the rain and straight down, in cascades around
// the eye. Exposure is the Java twin, and DepthTexel describes a texel. Points are in world units.
#import "dev/petrichor/glsl/common/Ramp.glsl"
#import "dev/petrichor/glsl/generated/AtlasLayout.glsl"
#import "dev/petrichor/glsl/generated/DepthTexel.glsl"
#import "dev/petrichor/glsl/generated/Shelter.glsl"

#define petrichor_sheltersMove (petrichorShelter_moving > 0.0)
// The still shelters, and any that move. Loops over them test at their end, since llvmpipe runs a loop that tests at its
// start once more than it must.
#define petrichor_shelterKinds (1 + int(petrichorShelter_moving))

const vec2 PETRICHOR_ATLAS_SIZE = vec2(PETRICHOR_ATLAS.zw);

float petrichor_largest(vec2 v) {
    return max(abs(v.x), abs(v.y));
}

// The share of open ground's water that lies in a lee with nothing overhead. stores: film, absorbed, puddles and snow.
float petrichor_inLee(vec4 stores) {
    return mix(PETRICHOR_STRAIGHT_DOWN, 1.0, max(stores.y, max(stores.z, stores.w)));
}

struct PetrichorCascade {
    int number;
    bool known;    // false beyond the last, where the sky is open
    float perUnit; // texels
    float outward; // from 0.5 at its inner border to 1 at its outer
    vec3 eye;      // the eye's ray straight down, and its height above the middle
    vec2 slope;
};

PetrichorCascade petrichor_cascade(float number, bool known, float outward) {
    vec4 place = petrichorShelter_cascade(int(number));
    const int RANGE = 1 << PETRICHOR_SLOPE_BITS;
    vec2 slope = vec2(int(place.w) & (RANGE - 1), int(place.w) >> PETRICHOR_SLOPE_BITS) / PETRICHOR_SLOPE_STEPS
        - float(RANGE / 2) / PETRICHOR_SLOPE_STEPS;
    return PetrichorCascade(int(number), known, petrichorShelter_texelsPerUnit * exp2(-number), outward, place.xyz, slope);
}

// The finest cascade that holds a point. Cascades hand over patch by patch, by a jitter from 0 to 1.
PetrichorCascade petrichor_cascadeAt(vec3 point, float jitter) {
    float finest = petrichorShelter_finest;
    float coarsest = petrichorShelter_coarsest;
    vec3 apart = abs(point - petrichorShelter_eye) * (petrichorShelter_texelsPerUnit / PETRICHOR_CASCADE_REACH);
    float reach = max(apart.y, petrichor_largest(apart.xz + petrichorShelter_steepest * apart.y));
    float wanted = max(ceil(log2(max(reach * (1.0 + 0.12 * jitter), 0.5))), finest);
    float number = max(min(wanted, coarsest), 0.0);
    return petrichor_cascade(number, wanted <= coarsest, number == finest ? 1.0 : max(reach * exp2(-number), 0.5));
}

// One of a cascade's four pages, with a point in it. Lengths are in that page's texels.
struct PetrichorPage {
    ivec2 corner;
    int last;  // the side, less one
    vec2 slope;
    float perUnit;
    vec2 ray;
    float height;
};

// down: 0 along the rain, and 1 straight down. moving: for the shelters that move, whose pages have every second ray.
PetrichorPage petrichor_page(PetrichorCascade cascade, vec3 point, int down, bool moving) {
    ivec4 first = moving ? PETRICHOR_FIRST_MOVING_PAGE : PETRICHOR_FIRST_PAGE;
    // Unsigned, so that the division becomes a shift.
    uint along = uint((2 * cascade.number + down) * first.z);
    ivec2 corner = first.xy + ivec2(along % uint(PETRICHOR_ATLAS.z), int(along / uint(PETRICHOR_ATLAS.z)) * first.w);
    float scale = moving ? 0.5 : 1.0;
    vec2 slope = down == 0 ? cascade.slope : vec2(0.0);
    vec3 fromEye = point - petrichorShelter_eye;
    return PetrichorPage(
        corner,
        first.z - 1,
        slope,
        scale * cascade.perUnit,
        scale * (cascade.eye.xy + (fromEye.xz + slope * point.y) * cascade.perUnit),
        scale * (cascade.eye.z + fromEye.y * cascade.perUnit));
}

// The two words of the texel whose ray is nearest.
ivec2 petrichor_nearestWords(sampler2D atlas, PetrichorPage page, vec2 ray) {
    ivec4 bytes = ivec4(texelFetch(atlas, (ivec2(floor(ray + 0.5)) & page.last) + page.corner, 0) * 255.0 + 0.5);
    return bytes.xz | (bytes.yw << 8);
}

// The four rays around a place, by rows. Flags are 0 or 1.
struct PetrichorRays {
    vec4 weights;
    vec4 top;
    vec4 solid;   // the height of the first solid
    vec4 second;  // under a solid, the height of the surface that scattered rain creeps along
    vec4 share;   // what gets through the cutouts, or else what is scattered
    vec4 edge;    // the distance to the nearest edge of a shadow, up to 1.5
    vec4 cutout;
    vec4 terrain;
};

vec4 petrichor_bilinearWeights(vec2 across) {
    return vec2(1.0 - across.x, across.x).xyxy * vec2(1.0 - across.y, across.y).xxyy;
}

PetrichorRays petrichor_readRays(sampler2D atlas, PetrichorPage page, vec2 ray) {
    ivec4 at = ((ivec2(floor(ray)).xyxy + ivec4(0, 0, 1, 1)) & page.last) + page.corner.xyxy;
    mat4 bytes = transpose(mat4(
        texelFetch(atlas, at.xy, 0), texelFetch(atlas, at.zy, 0), texelFetch(atlas, at.xw, 0), texelFetch(atlas, at.zw, 0)));
    ivec4 first = ivec4(bytes[0] * 255.0 + 0.5) | (ivec4(bytes[1] * 255.0 + 0.5) << 8);
    ivec4 second = ivec4(bytes[2] * 255.0 + 0.5) | (ivec4(bytes[3] * 255.0 + 0.5) << 8);
    const int HIGHEST = (1 << PETRICHOR_HEIGHT_BITS) - 1;
    const float STEP = 1.0 / float(PETRICHOR_MOST_SHARE);
    PetrichorRays rays;
    rays.weights = petrichor_bilinearWeights(fract(ray));
    rays.top = vec4(first & HIGHEST) * PETRICHOR_HEIGHT_STEP - PETRICHOR_HEIGHT_RANGE;
    rays.second = vec4(second & HIGHEST) * PETRICHOR_HEIGHT_STEP - PETRICHOR_HEIGHT_RANGE;
    rays.share = vec4((second >> PETRICHOR_HEIGHT_BITS) & PETRICHOR_MOST_SHARE) * STEP;
    rays.edge = PETRICHOR_FARTHEST_EDGE
        - PETRICHOR_FARTHEST_EDGE / float(PETRICHOR_MOST_SHARE) * vec4((first >> PETRICHOR_HEIGHT_BITS) & PETRICHOR_MOST_SHARE);
    rays.cutout = vec4(first >> PETRICHOR_FLAG_BIT);
    rays.terrain = vec4(second >> PETRICHOR_FLAG_BIT);
    rays.solid = mix(rays.top, rays.second, rays.cutout);
    return rays;
}

// The share of the rain that gets through the cutouts above a height.
float petrichor_throughCutouts(PetrichorRays rays, float height) {
    return 1.0 - dot(rays.weights, rays.cutout * (1.0 - step(rays.top, vec4(height))) * (1.0 - rays.share));
}

// A point of a surface that is seen.
struct PetrichorReceiver {
    vec3 point;
    vec3 normal;    // the triangle's own, on the side that is seen
    vec3 toEye;
    float terrain;  // 1 if it is terrain that may be drawn coarser than it shelters
    float jitter;
};

// The least share that cutouts have let through, in any page that this pixel has read.
float petrichor_throughLeaves = 1.0;

// How much of one page's rain reaches a surface. soft: 1 for a soft edge, and 0 for the direct shadow.
float petrichor_pageExposure(sampler2D atlas, PetrichorPage page, PetrichorReceiver receiver, float outward, float soft) {
    vec3 normal = receiver.normal;
    float facing = normal.y - dot(normal.xz, page.slope);
    float faces = clamp(2.0 + 20.0 * facing, 0.0, 1.0);
    if (faces == 0.0) {
        return 0.0;
    }
    float sideways = length(normal.xz);
    // A surface that the rain runs along has no height of its own.
    bool sloped = 32.0 * facing > sideways;
    float steepness = sloped ? sideways / facing : 0.0;
    bool isFloor = normal.y > 0.5;
    float fineness = page.perUnit / petrichorShelter_texelsPerUnit;
    float decal = max(PETRICHOR_DECAL_CLEARANCE * fineness - 0.2, 0.0);

    // The way to the eye is known to be free, so a step along it leaves the foot of a wall on the side that is seen.
    float away = sloped && !isFloor ? max(0.4 * outward, min(0.33 / steepness, 0.6)) : 0.4 * outward;
    // A wall gets past its decals by a longer step, and a floor by more slack.
    away += isFloor ? 0.0 : decal;
    float floorSlack = isFloor ? 0.55 + decal : 0.55;
    // On a wall the step goes along it, out of the corner with the next one.
    vec2 along = vec2(-normal.z, normal.x);
    vec2 aside = isFloor ? receiver.toEye.xz / max(length(receiver.toEye.xz), 0.7) : along * clamp(3.0 * dot(along, receiver.toEye.xz), -1.0, 1.0);
    vec2 ray = page.ray + away * normal.xz + 0.8 * outward * aside;
    PetrichorRays rays = petrichor_readRays(atlas, page, ray);
    vec4 above = rays.solid - page.height - 6.0 * receiver.terrain * rays.terrain;

    // Heights are rounded up. A wall's foot is seen from above and needs slack; its top under a ceiling is seen from below.
    float slack = isFloor || receiver.toEye.y > 0.0 ? floorSlack : sloped ? 0.0 : max(3.0 * receiver.toEye.y, -1.5);
    vec4 open = step(above, vec4(slack));
    float through = petrichor_throughCutouts(rays, page.height + 0.7);
    petrichor_throughLeaves = min(petrichor_throughLeaves, through);
    // Most pixels lie in the open, and need no edge.
    if (dot(open, vec4(1.0)) > 3.5) {
        return through * faces;
    }

    // How the surface climbs from ray to ray.
    vec2 rise = sloped ? -normal.xz / facing : vec2(0.0);
    vec4 plane = dot(rise, floor(ray) - page.ray) + vec4(0.0, rise.x, rise.y, rise.x + rise.y);
    // A little farther out still, the nearer rays are on the right side of a wall wherever between them it stands.
    vec4 farther = petrichor_bilinearWeights(clamp(fract(ray) + 0.45 * (normal.xz + aside), 0.0, 1.0));
    // Rays that meet this surface higher up do not shade it. Behind a wall that holds only if those before it are open.
    vec4 before = step(plane, vec4(dot(rise, ray - page.ray)));
    bool frontOpen = dot(farther, open) > 0.5 && dot(before, 1.0 - open) == 0.0;
    float lenient = isFloor || (sloped && frontOpen) ? 1.0 : 0.0;
    open = max(open, lenient * step(above - plane, vec4(floorSlack + min(steepness, 0.45) + 0.05 * steepness)));
    if (dot(open, vec4(1.0)) > 3.5) {
        return through * faces;
    }

    vec4 outside = (2.0 * open - 1.0) * rays.edge;
    float direct = clamp((dot(rays.weights, outside) - 0.03) * 12.0, 0.0, 1.0);
    // The distances to one straight edge lie in a plane of slope 1. Where edges meet they do not, and would draw a line
    // up a wall, so there the rays alone decide.
    vec2 gradient = 0.5 * (outside.yz + outside.w - outside.x - outside.zy);
    bool straight = abs(dot(outside, vec4(1.0, -1.0, -1.0, 1.0))) < 0.25 && abs(length(gradient) - 1.0) < 0.17;
    direct = straight ? direct : step(0.5, dot(farther, open));
    // With no edge between them, rays that disagree are on a roof that slopes down past this point.
    direct *= step(dot(rays.edge, vec4(1.0)), 5.95);

    // Scattered rain counts only between four rays that it reaches on this surface, so it never passes a wall.
    vec4 onSurface = step(abs(rays.second - page.height - plane), vec4(2.0 + 0.1 * steepness)) * (1.0 - rays.cutout);
    // The foot of a wall is also near the floor behind it, but does not slope as that does.
    vec4 off = mix(rays.second, rays.solid, open) - plane;
    bool alike = isFloor || max(petrichor_largest(off.xy - off.zw), petrichor_largest(off.xz - off.yw)) < 0.35 + 0.08 * steepness;
    float reached = alike && dot(max(open, onSurface), vec4(1.0)) > 3.5 ? soft : 0.0;
    // The shares cannot draw a soft edge that is about a texel wide, so that goes by the distance to the edge.
    float width = min(PETRICHOR_SOFT_PER_HEIGHT * petrichor_largest(max(max(above.xy, above.zw), 1.0)),
        PETRICHOR_WIDEST_SOFT * fineness);
    float share = width < 1.3 ? 1.0 + dot(rays.weights, outside) / width : dot(rays.weights, max(open, rays.share));
    float scattered = reached * petrichor_ramp(0.0, 1.0, share);
    return max(direct, scattered) * through * faces;
}

// How much rain reaches a surface, from 0 to 1; and then how much gets past the moving shelters alone.
// lee: the share that counts where only the sky overhead is open, or 0 for the direct shadow with no soft edge.
// thorough: whether the second answer is needed.
vec2 petrichor_surfaceExposure(sampler2D atlas, PetrichorReceiver receiver, float lee, bool thorough) {
    vec3 point = receiver.point + receiver.normal * petrichorShelter_tolerance;
    PetrichorCascade cascade = petrichor_cascadeAt(point, receiver.jitter);
    int stride = petrichor_sheltersMove ? 1 : 2;
    if (!cascade.known) {
        return vec2(1.0);
    }
    vec2 most = vec2(0.0);
    float level = 1.0;
    int i = 0;
    // A loop, since most pixels are done after the first page. The pages go: along the rain, its moving, down, its moving.
    do {
        bool moving = (i & 1) == 1;
        PetrichorPage page = petrichor_page(cascade, point, i >> 1, moving);
        float exposure = petrichor_pageExposure(atlas, page, receiver, cascade.outward, lee > 0.0 && !moving ? 1.0 : 0.0);
        level = moving ? level : exposure * (i == 0 ? 1.0 : lee);
        most = moving || stride == 2 ? max(most, moving ? vec2(level * exposure, exposure) : vec2(level, 1.0)) : most;
        i += stride;
    } while (i < (lee > 0.0 ? 4 : 2) && (thorough || most.x < 1.0));
    return most;
}

// The share of the rain that reaches a point in the air. down: 0 along the rain, and 1 straight down.
float petrichor_airExposure(sampler2D atlas, vec3 point, int down) {
    PetrichorCascade cascade = petrichor_cascadeAt(point, 0.0);
    float exposure = 1.0;
    int i = 0;
    do {
        PetrichorPage page = petrichor_page(cascade, point, down, i == 1);
        PetrichorRays rays = petrichor_readRays(atlas, page, page.ray);
        // All four must be open, so that no drop shows on the wrong side of a wall.
        float clear = step(max(max(rays.solid.x, rays.solid.y), max(rays.solid.z, rays.solid.w)), page.height);
        exposure *= clear * petrichor_throughCutouts(rays, page.height);
    } while (++i < petrichor_shelterKinds);
    return cascade.known ? exposure : 1.0;
}

// The height of the highest moving shelter straight above or below a point, or one far below.
float petrichor_movingTop(sampler2D atlas, vec3 point) {
    PetrichorCascade cascade = petrichor_cascadeAt(point, 0.0);
    if (!petrichor_sheltersMove || !cascade.known) {
        return -1e30;
    }
    PetrichorPage page = petrichor_page(cascade, point, 1, true);
    vec4 solid = petrichor_readRays(atlas, page, page.ray).solid;
    float top = max(max(solid.x, solid.y), max(solid.z, solid.w));
    return top > -PETRICHOR_HEIGHT_RANGE ? point.y + (top - page.height) / page.perUnit : -1e30;
}
