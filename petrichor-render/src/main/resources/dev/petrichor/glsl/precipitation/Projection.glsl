// From places that are measured from the draw origin to the screen.
#import "dev/petrichor/glsl/common/Frame.glsl"

vec4 toClip(vec3 at) {
    return petrichorCamera_projection * vec4(mat3(petrichorCamera_rotation) * (at - petrichor_eye), 1.0);
}

// Whether a ball about a point may reach into the picture.
bool mayBeSeen(vec3 at, float radius) {
    vec4 clip = toClip(at);
    vec2 scale = abs(vec2(petrichorCamera_projection[0].x, petrichorCamera_projection[1].y));
    vec2 widening = abs(petrichorCamera_projection[2].xy) + abs(petrichorCamera_projection[2].w);
    return all(lessThan(abs(clip.xy), clip.w + radius * sqrt(scale * scale + widening * widening)));
}

// How much of the world one pixel covers at a point.
float pixelSize(vec3 at) {
    return 2.0 * abs(toClip(at).w) / (petrichorCamera_projection[1][1] * petrichorCamera_viewport.w);
}

// How far the depth of the engine's own geometry may be off at a point, since its matrices are rounded to the steps of a
// float in the scene. In perspective Z and W are rounded apart, which scales distances by rounding / (2 * near).
float depthError(vec3 at) {
    float rounding = 1e-7 * length(petrichorFrame_origin);
    float scaling = abs(petrichorCamera_projection[2].w) * rounding / max(abs(petrichorCamera_projection[3].z), 1e-9);
    return 2.0 * rounding + min(scaling, 0.1) * abs(toClip(at).w);
}

// An unseen particle goes off the screen, and costs no pixel.
const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

// nearer: how far its depth comes forward, while it keeps its place on the screen.
vec4 project(vec3 at, float opacity, float nearer) {
    vec4 clip = toClip(at);
    vec4 moved = clip + nearer * petrichorCamera_projection[2];
    clip.z = min(clip.w, moved.w) > 0.0 ? moved.z * (clip.w / moved.w) : clip.z;
    return opacity > 0.0 ? clip : OFF_SCREEN;
}

// What is in the air goes back by the engine's error, so that it never shows through a wall.
vec4 projectInAir(vec3 at, float opacity) {
    return project(at, opacity, -depthError(at));
}

// A splash comes forward by that error, or its ground would bury it. One that might then show through a wall goes back.
// down: as for petrichor_airExposure.
vec4 projectSplash(sampler2D atlas, vec3 landing, int down, vec3 at, float opacity) {
    float error = depthError(landing);
    vec3 before = landing + 2.0 * error * petrichor_toEye(landing) + vec3(0.0, 0.05 * petrichorFrame_unitsPerMetre, 0.0);
    bool open = error > 0.0 && petrichor_airExposure(atlas, before, down) > 0.0;
    return project(at, opacity, open ? error : -error);
}
