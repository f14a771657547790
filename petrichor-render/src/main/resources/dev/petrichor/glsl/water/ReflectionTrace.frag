// Follows the ray that flat water would send off from each place of the picture, over the scene's depth.
// Alpha is 0 where no water can lie, and otherwise tells how far a film smears what the ray met.
#import "dev/petrichor/glsl/common/SceneSamples.glsl"
#import "dev/petrichor/glsl/water/Reflection.glsl"
#import "dev/petrichor/glsl/surface/SkyReflection.glsl"
#import "dev/petrichor/glsl/generated/Frame.glsl"
#import "dev/petrichor/glsl/generated/Reflections.glsl"

in vec2 share;

out vec4 fragColor;

#define METRE petrichorFrame_unitsPerMetre
#define PROJECTION petrichorCamera_projection

// Depth tells nothing of a thing's far side. It is taken to be this many metres thick: enough to darken the road under
// a car, and too little to mirror a walker on the ground beyond him.
const float THICKNESS = 0.8;
// In radians: how far the facets of a film turn a ray up and down. Tuned by eye.
const float FILM_SPREAD = 0.15;

// A ray that leaves by a side of the picture does so at a slant, and the last column serves it well.
vec2 withinScreen(vec2 screen) {
    return clamp(screen, 0.5 / petrichorCamera_viewport.zw, 1.0 - 0.5 / petrichorCamera_viewport.zw);
}

float depthAt(vec2 screen) {
    return sampleOf(g_SceneDepth, withinScreen(screen), 0).r;
}

// The distance ahead of the camera that a depth stands for.
float distanceOf(float depth) {
    float z = 2.0 * depth - 1.0;
    return (z * PROJECTION[3].w - PROJECTION[3].z) / (z * PROJECTION[2].w - PROJECTION[2].z);
}

vec3 colorAt(vec2 screen) {
    vec3 color = sampleOf(g_SceneColor, withinScreen(screen), 0).rgb;
    // A game's frame may hold anything, NaN included.
    return all(lessThan(color, vec3(1e9))) ? clamp(color, 0.0, 30.0 * petrichorWater_reflectionMiddle) : vec3(0.0);
}

// The way along the surface to a neighbour, on the side that is not across an edge.
vec3 tangentAt(vec2 screen, float depth, vec3 here, vec2 apart) {
    vec2 depths = vec2(depthAt(screen + apart), depthAt(screen - apart));
    vec2 off = abs(depths - depth);
    bool forward = all(lessThan(screen + apart, vec2(1.0))) && (off.x < off.y || any(lessThan(screen - apart, vec2(0.0))));
    return forward ? offsetAt(screen + apart, depths.x) - here : here - offsetAt(screen - apart, depths.y);
}

// From an offset to the screen and the depth, each from 0 to 1, and W.
vec4 onScreen(vec3 offset) {
    vec4 clip = PROJECTION * vec4(mat3(petrichorCamera_rotation) * offset, 1.0);
    return vec4(0.5 + 0.5 * clip.xyz / clip.w, clip.w);
}

// Returns the shares of a line on the screen just before and just after it meets the scene. They are equal if it meets
// nothing, and then name the end, or the last thing that it passed behind if it ends out of sight.
vec2 march(vec3 from, vec3 span, float steps) {
    float jitter = fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25)));
    // Within its first pixel a ray would meet the ground that it starts from.
    float first = min(1.1 / max(length(span.xy * petrichorCamera_viewport.zw), 1e-6), 1.0);
    float before = distanceOf(from.z);
    float nearest = before - THICKNESS * METRE;
    vec2 found = vec2(0.5 * first);
    float depth = 1.0;
    float hider = 1.0;
    bool hidden = false;
    for (float i = 1.0; i <= steps && first < 1.0; i++) {
        // Steps are finest at the start, where a reflection must join what casts it.
        float along = min((i + 0.5 * jitter) / steps, 1.0);
        along = mix(first, 1.0, along * along);
        // A step ends just behind what the last one saw, if it would pass that, or the tops of things would be missed.
        float reaches = (depth - from.z) / (span.z + 1e-20);
        found = vec2(found.y, i > 3.0 && i < steps && reaches > found.y && depth < 1.0 ? min(along, reaches + 0.25 * first) : along);
        vec3 at = from + found.y * span;
        depth = depthAt(at.xy);
        float scene = distanceOf(depth);
        float ray = distanceOf(at.z);
        hidden = depth < 1.0 && ray > scene;
        bool ahead = hidden && scene > min(nearest, ray - THICKNESS * METRE);
        if (ahead && scene > min(before, ray) - THICKNESS * METRE) {
            return found;
        }
        hider = ahead ? found.y : hider;
        before = ray;
    }
    return vec2(hidden ? hider : 1.0);
}

vec4 trace(vec3 start, vec3 direction) {
    float range = length(start);
    bool parallel = PROJECTION[2].w == 0.0;
    vec4 from = onScreen(start);
    float reach = min(max(300.0 * METRE, 4.0 * range), 40.0 * METRE / max(direction.y, 1e-3));
    // One that comes back toward the camera stops short of it.
    float nearing = parallel ? 0.0 : (mat3(petrichorCamera_rotation) * direction).z;
    reach = nearing > 0.0 ? min(reach, 0.7 * from.w / nearing) : reach;
    vec3 span = onScreen(start + reach * direction).xyz - from.xyz;
    float inside = min(1.0, abs(step(0.0, span.y) - from.y) / max(abs(span.y), 1e-9));
    span *= inside;

    vec2 found = march(from.xyz, span, petrichorReflections_steps);
    bool met = found.x < found.y;
    for (int i = 0; i < (met ? 4 : 0); i++) {
        float middle = 0.5 * (found.x + found.y);
        vec3 at = from.xyz + middle * span;
        found = at.z > depthAt(at.xy) ? vec2(found.x, middle) : vec2(middle, found.y);
    }
    vec3 end = from.xyz + found.y * span;
    float depth = depthAt(end.xy);
    vec3 seen = offsetAt(end.xy, depth) - start;

    // Where the screen ends, what stands there is taken to go on for some metres, and to hide the sky.
    float passesAbove = length(seen.xz) * direction.y / max(length(direction.xz), 1e-3) - seen.y;
    float blocked = depth < 1.0 ? petrichor_ramp(0.3, 1.5, seen.y / METRE) * petrichor_ramp(8.0, 0.0, passesAbove / METRE) : 0.0;
    vec3 sky = petrichor_skyColor(petrichorFrame_zenith, petrichorFrame_horizon, petrichorFrame_cloudCover, direction);
    sky *= 1.0 - 0.75 * blocked;

    // A ray that meets nothing and rises above the eye goes on to what is drawn there: the game's sky, or far hills.
    // The black of a game that draws no sky is none.
    vec3 color = colorAt(end.xy);
    bool beyond = !parallel && inside == 1.0 && start.y + reach * direction.y > 0.0 && (depth == 1.0 ? color != vec3(0.0) : end.z < depth);
    // Only the edge that it heads for fades.
    float within = 1.0 - smoothstep(0.85, 1.0, (2.0 * end.y - 1.0) * sign(span.y));
    float known = met || found.y < 1.0 || beyond ? within : 0.0;

    float travelled = met ? length(seen) : reach;
    float smear = FILM_SPREAD * 0.5 * PROJECTION[1][1] * travelled / (parallel ? 1.0 : range + travelled);
    return vec4(petrichor_packLight(mix(sky, color, known)), clamp(smear / PETRICHOR_WIDEST_SMEAR, 1.0 / 255.0, 1.0));
}

void main() {
    // The middle of a pixel, whose depth alone is exact.
    vec2 pixel = 1.0 / petrichorCamera_viewport.zw;
    vec2 screen = (floor(share / pixel) + 0.5) * pixel;
    float depth = depthAt(screen);
    vec3 here = offsetAt(screen, depth);
    vec3 across = cross(tangentAt(screen, depth, here, vec2(2.0 * pixel.x, 0.0)), tangentAt(screen, depth, here, vec2(0.0, 2.0 * pixel.y)));
    vec3 normal = normalize(across + vec3(0.0, 1e-30, 0.0));
    vec3 sight = normalize(here - offsetAt(screen, 0.0));
    normal = faceforward(normal, sight, normal);

    // Water beside a wall shows that wall's own colour.
    fragColor = vec4(petrichor_packLight(colorAt(screen)), 0.0);
    if (depth < 1.0 && normal.y > 0.85) {
        // What is nearly level is level, which keeps the noise of the depth out of a puddle.
        normal = normalize(mix(normal, vec3(0.0, 1.0, 0.0), petrichor_ramp(0.996, 0.999, normal.y)));
        fragColor = trace(here + (0.01 * METRE + 0.0005 * length(here)) * normal, reflect(sight, normal));
    }
}
