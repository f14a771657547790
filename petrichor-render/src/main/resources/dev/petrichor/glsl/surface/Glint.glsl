// Lamps and the sun in water, for shaders that have no highlights of their own to give.
#import "dev/petrichor/glsl/common/Ramp.glsl"

// The roughness with which water shows a light. A lamp has a size, and a point would vanish in a mirror. The sun
// spreads into the clouds, until under full cover it shows no more than it would on the dry surface.
float petrichor_glintRoughness(float wet, float dry, float cloudCover, bool fromSky) {
    float sized = max(wet, min(dry, 0.12));
    return fromSky ? mix(sized, max(dry, sized), petrichor_ramp(0.25, 0.95, cloudCover)) : sized;
}

// The share of a light that water sends to the eye: GGX (Walter et al. 2007) with Kelemen's visibility term.
float petrichor_glint(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
    vec3 between = normalize(toEye + toLight);
    float width = roughness * roughness * roughness * roughness;
    float aligned = max(dot(normal, between), 0.0);
    float spread = aligned * aligned * (width - 1.0) + 1.0;
    float cosine = max(dot(toEye, between), 0.1);
    float fresnel = 0.02 + 0.98 * petrichor_toTheFifth(1.0 - min(cosine, 1.0));
    return width / (3.14159265 * spread * spread + 1e-9) * fresnel * max(dot(normal, toLight), 0.0) / (4.0 * cosine * cosine);
}
