// A frozen puddle: a duller mirror, milky where air is caught under it, and whitest at its thin rim. Tuned by eye.
#import "dev/petrichor/glsl/surface/Surface.glsl"
#import "dev/petrichor/glsl/common/Pattern.glsl"

// ice: how much of this place it covers. deep: from 0 at the shore to 1.
void petrichor_freeze(PetrichorGrain grain, float ice, float deep, inout PetrichorSurface surface) {
    float cracks = petrichor_ramp(0.02 + surface.pixel, 0.0, abs(grain.middle.x - 0.5)) * petrichor_ramp(0.4, 0.6, grain.broad.y);
    float milky = 0.08 + 0.2 * petrichor_ramp(0.5, 0.75, grain.middle.y) + 0.5 * (1.0 - deep) + 0.25 * cracks / (1.0 + 30.0 * surface.pixel);
    surface.albedo = mix(surface.albedo, vec3(0.55, 0.62, 0.68), ice * milky);
    surface.roughness = mix(surface.roughness, max(surface.roughness, 0.16 + 0.25 * milky), ice);
}
