// Haze gathers only along the part of a ray that is out of doors.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/shelter/Overhead.glsl"
#import "dev/petrichor/glsl/sky/Air.glsl"

// How far a ray stays under a roof from its start, up to its length. The steps grow, and then close in on the way out.
float petrichor_underRoof(vec3 start, vec3 direction, float range) {
    bool covered = range > 0.0 && petrichor_isUnderRoof(g_PetrichorAtlas, start);
    float inside = 0.0;
    float outside = 0.0;
    for (int i = 0; i < 10 && covered && inside < range; i++) {
        outside = min(range, 1.8 * inside + petrichorFrame_unitsPerMetre);
        covered = petrichor_isUnderRoof(g_PetrichorAtlas, start + outside * direction);
        inside = covered ? outside : inside;
    }
    for (int i = 0; i < 4 && outside > inside; i++) {
        float middle = 0.5 * (inside + outside);
        covered = petrichor_isUnderRoof(g_PetrichorAtlas, start + middle * direction);
        inside = covered ? middle : inside;
        outside = covered ? outside : middle;
    }
    return outside;
}

// As petrichor_fog. The ray may begin indoors and end indoors, and what lies between counts as open.
vec4 petrichor_outdoorFog(vec3 offset) {
    float range = max(length(offset), 1e-6);
    vec3 direction = offset / range;
    float open = range;
    for (int turn = 0; turn < int(petrichorSky_hasShelter); turn++) {
        open -= petrichor_underRoof(petrichor_eye, direction, range);
        // Most walls have eaves, so the last few metres are not searched.
        float skipped = 4.0 * petrichorFrame_unitsPerMetre;
        open -= petrichor_underRoof(petrichor_eye + offset - skipped * direction, -direction, open - skipped);
    }
    return petrichor_fog(direction * max(open, 1e-6));
}
