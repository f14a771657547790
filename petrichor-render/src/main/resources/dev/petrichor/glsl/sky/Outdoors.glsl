// Haze gathers only along the part of a ray that is out of doors.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/shelter/Overhead.glsl"
#import "dev/petrichor/glsl/sky/Air.glsl"
#import "dev/petrichor/glsl/sky/CloudShadow.glsl"

// How far a ray stays under a roof from its start, up to its length. The steps grow, and then close in on the way out.
float petrichor_underRoof(vec3 start, vec3 direction, float range) {
    float inside = 0.0;
    float outside = max(range, 0.0);
    float tried = 0.0;
    // Below 0 until a step has come out.
    int halvings = -1;
    do {
        bool covered = petrichor_isUnderRoof(g_PetrichorAtlas, start + tried * direction);
        inside = covered ? tried : inside;
        outside = covered ? outside : tried;
        halvings += covered && halvings < 0 ? 0 : 1;
        tried = halvings < 0 ? min(outside, 1.8 * inside + petrichorFrame_unitsPerMetre) : 0.5 * (inside + outside);
    } while (halvings < 4 && inside < outside);
    return outside;
}

// As petrichor_fog, with the shadow of any cloud as a share that is hidden and adds no light.
// The ray may begin indoors and end indoors, and what lies between counts as open.
vec4 petrichor_outdoorFog(vec3 offset) {
    // Without the shelter, a custom shader has no camera either.
    vec3 direction = petrichorSky_hasShelter > 0.0 && petrichor_isParallel ? -petrichor_backward : offset / max(length(offset), 1e-6);
    float range = max(dot(offset, direction), 1e-6);
    float open = range;
    if (petrichorSky_hasShelter > 0.0) {
        open -= petrichor_underRoof(petrichor_eye + offset - range * direction, direction, range);
        // Most walls have eaves, so the last few metres are not searched.
        float skipped = 4.0 * petrichorFrame_unitsPerMetre;
        open -= petrichor_underRoof(petrichor_eye + offset - skipped * direction, -direction, open - skipped);
    }
    vec4 fog = petrichor_fog(direction * max(open, 1e-6));
    if (petrichorSky_hasShelter * petrichorSky_cloudShadow > 0.0) {
        vec3 point = (petrichor_eye + offset - vec3(petrichorFrame_viewer.x, 0.0, petrichorFrame_viewer.z)) * petrichorSky_metresPerUnit;
        // A room that is seen from within keeps its light, and a sea mostly mirrors the sky.
        float taken = smoothstep(0.0, 0.3, open / range) * (point.y < petrichorFrame_waterLevel * petrichorSky_metresPerUnit + 0.1 ? 0.25 : 1.0);
        fog.a += (1.0 - fog.a) * petrichorSky_cloudShadow * taken * petrichor_cloudBeforeSun(point.xz, point.y);
    }
    return fog;
}
