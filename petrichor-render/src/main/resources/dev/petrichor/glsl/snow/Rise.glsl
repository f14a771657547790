// How far snow lifts a vertex of a terrain. It depends on the place alone, so chunks that share a vertex agree.
#import "dev/petrichor/glsl/surface/RegionalWater.glsl"
#import "dev/petrichor/glsl/generated/Rise.glsl"

// The point is measured from the draw origin, and the answer is in world units.
float petrichor_snowRise(vec3 point) {
    float metres = distance(point.xz, petrichorShelter_eye.xz) / petrichorFrame_unitsPerMetre;
    float rise = petrichorRise_lifted * petrichorFrame_presence * petrichor_ramp(PETRICHOR_RISE_METRES, 0.6 * PETRICHOR_RISE_METRES, metres);
    if (rise <= 0.0) {
        return 0.0;
    }
    // It rises only where the terrain is uppermost for a cell all round, or it would come up through a floor or a road.
    PetrichorCascade cascade = petrichor_cascadeAt(petrichorShelter_eye + abs(point - petrichorShelter_eye) + 1.5 * petrichorRise_cell, 0.0);
    PetrichorPage page = petrichor_page(cascade, point, 1, false);
    for (int i = 0; i < 25 && rise > 0.0; i++) {
        vec2 ray = page.ray + 0.6 * petrichorRise_cell * page.perUnit * vec2(i % 5 - 2, i / 5 - 2);
        // The flag of the second word marks terrain.
        rise *= float(petrichor_nearestWords(g_PetrichorAtlas, page, ray).y >> PETRICHOR_FLAG_BIT);
    }
    vec4 winter;
    float cover = petrichor_regionalWater(g_PetrichorAtlas, point, winter).w;
    float height = PETRICHOR_RISE_SHARE * max(winter.x - PETRICHOR_RISE_LEAST_METRES, 0.0) * petrichorFrame_unitsPerMetre;
    return rise * height * petrichor_ramp(0.7, 1.0, cover) * step(petrichorFrame_waterLevel, point.y);
}
