// Sways one vertex of a rigged plant, by the uniforms of its draw.
#import "dev/petrichor/glsl/plant/Sway.glsl"
#import "dev/petrichor/glsl/generated/Sway.glsl"
#import "dev/petrichor/glsl/generated/Wind.glsl"
#import "dev/petrichor/glsl/generated/Pushes.glsl"

// Returns how far the wind moves a vertex. It and the stem are in the scene's space and units. share is the vertex's
// or the instance's own share of the wind, which counts where the draw has none for all.
vec3 petrichor_swayVertex(bool tree, PetrichorStem stem, float share, out vec3 turn) {
    float metres = petrichorSway_metresPerUnit;
    stem.origin = (stem.origin - petrichorSway_anchor) * metres;
    stem.root = (stem.root - petrichorSway_anchor) * metres;
    stem.height *= metres;
    stem.arm *= metres;
    stem.leaf *= metres;
    PetrichorWind wind = PetrichorWind(
        vec4(petrichorWind_steady, petrichorWind_gustSeed), vec4(petrichorWind_broadCell, petrichorWind_fineCell),
        vec4(petrichorWind_eddies, 0.0));
    PetrichorPlant plant = PetrichorPlant(petrichorSway_response, petrichorSway_stemPhases, petrichorSway_leafPhases,
        petrichorSway_share < 0.0 ? share : petrichorSway_share);

    vec3 pushed = tree ? stem.root + stem.arm - stem.leaf.xyz : stem.root;
    vec2 push = vec2(0.0);
    for (int i = 0; i < int(petrichorSway_pushCount); i++) {
        push += petrichor_push(petrichorPushes_body(i), petrichorPushes_wake(i), pushed, tree ? 0.0 : stem.height);
    }
    if (tree) {
        return petrichor_swayTree(wind, plant, stem, push, turn) / metres;
    }
    return petrichor_swayGrass(wind, plant, stem, push, turn) / metres;
}
