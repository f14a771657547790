// The sky in water, with no light probe.
#import "dev/petrichor/glsl/common/Pattern.glsl"
#import "dev/petrichor/glsl/surface/Surface.glsl"

// The share of light that water reflects: Schlick's approximation, with roughness capping the grazing peak.
// Below about 6 degrees the relief under a film hides it, so far ground does not turn into a lake; a puddle has none.
float petrichor_waterReflectance(float cosine, float roughness, float puddle) {
    float facing = mix(0.03, 0.02, puddle);
    return facing + (1.0 - facing - roughness) * petrichor_toTheFifth(1.0 - clamp(cosine, 0.1 - 0.1 * puddle, 1.0));
}

// The sky's colour in a direction. Clouds mottle it, which is what makes a flat sheet read as a mirror.
vec3 petrichor_skyColor(vec3 zenith, vec3 horizon, float cloudCover, vec3 direction) {
    float height = max(direction.y, 0.0);
    float clouds = PETRICHOR_TIER > 0 ? petrichor_patches(direction.xz * 2.2 / (height + 0.25)).x : 0.5;
    // The contrast is tuned by eye.
    return mix(horizon, zenith, sqrt(height)) * (1.0 + 0.5 * cloudCover * (clouds - 0.5));
}

// What water mirrors. A puddle draws the skyline sharply. A film smears it up and down, and the tail of that smear
// finds some sky from the deepest yard. The shares are tuned by eye.
vec3 petrichor_mirroredColor(vec3 sky, float clearance, float roughness) {
    float blur = 0.012 + 0.5 * roughness;
    float sharp = petrichor_ramp(-1.4 * blur, blur, clearance);
    float smeared = 1.0 / (1.0 - 3.0 * min(clearance, 0.0));
    return sky * mix(sharp, smeared, 0.28 + 0.6 * roughness);
}
