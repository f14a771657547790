// What solid thing is overhead? One ray straight down answers, which is cheap and as coarse as its cascade.
#import "dev/petrichor/glsl/shelter/Shelter.glsl"

// How far the highest solid of a point's column lies above it, in world units. It is below 0 under the open sky.
float petrichor_solidAbove(sampler2D atlas, PetrichorCascade cascade, vec3 point, bool moving) {
    PetrichorPage page = petrichor_page(cascade, point, 1, moving);
    ivec2 words = petrichor_nearestWords(atlas, page, page.ray);
    int solid = ((words.x >> PETRICHOR_FLAG_BIT) == 0 ? words.x : words.y) & ((1 << PETRICHOR_HEIGHT_BITS) - 1);
    float above = (float(solid) * PETRICHOR_HEIGHT_STEP - PETRICHOR_HEIGHT_RANGE - page.height) / page.perUnit;
    return cascade.known && solid > 0 ? above : -1e30;
}

bool petrichor_isUnderRoof(sampler2D atlas, vec3 point) {
    PetrichorCascade cascade = petrichor_cascadeAt(point, 0.0);
    float above = petrichor_solidAbove(atlas, cascade, point, false);
    if (petrichor_sheltersMove) {
        above = max(above, petrichor_solidAbove(atlas, cascade, point, true));
    }
    return above > 0.0;
}
