// What a film of water does to a material. The numbers are fixed, and WetLook in Java gives the same.
// Wetness and response run from 0 to 1; colour is linear.
#import "dev/petrichor/glsl/common/Ramp.glsl"

// How much of the film's shine shows. A trace of water darkens before it shines.
float petrichor_gloss(float wetness, float response) {
    return petrichor_ramp(0.05, 0.8, wetness) * response;
}

vec3 petrichor_wetColor(vec3 color, float wetness, float response) {
    return color * (1.0 - 0.28 * wetness * response);
}

// Water never dulls a mirror.
float petrichor_wetRoughness(float roughness, float gloss) {
    return mix(roughness, min(roughness, 0.24), gloss);
}
