// The picture in level water. It is traced for each part of the last frame's screen, and a pixel looks up where its own
// point was then: sharp for puddles, and smeared up and down for a film.
#import "dev/petrichor/glsl/water/WaterTarget.glsl"

// Any brightness fits a byte, with the finest steps below the sky's.
vec3 petrichor_packLight(vec3 light) {
    return sqrt(light / (light + petrichorWater_reflectionMiddle));
}

vec3 petrichor_unpackLight(vec3 bytes) {
    vec3 squared = min(bytes * bytes, 0.97);
    return petrichorWater_reflectionMiddle * squared / (1.0 - squared);
}

// What water shows at a point, and how far that is known, from 0 to 1.
vec4 petrichor_readReflection(sampler2D target, vec3 position, float roughness) {
    vec3 clip = (petrichorWater_toReflection * vec4(position, 1.0)).xyw;
    vec2 screen = clip.xy / max(clip.z, 1e-6);
    vec4 region = vec4(roughness < 0.13 ? PETRICHOR_SHARP_REGION : PETRICHOR_SMEARED_REGION) * vec4(1.0, 1.0, petrichorWater_reflectionShare);
    vec3 bytes = petrichor_readRegion(target, region, (0.5 + 0.5 * screen) * region.zw).rgb;
    // A turning camera sees a little beyond the last frame, whose edge then serves.
    return vec4(petrichor_unpackLight(bytes), 1.0 - petrichor_ramp(1.3, 1.8, max(abs(screen.x), abs(screen.y))));
}
