// What the material functions work on. Directions are unit vectors in the world, and shares run from 0 to 1.

// The low tier leaves out single drops and some of the noise, and the high one blends more. An importer
// may define this as 0 (low), 1 or 2 (high).
#ifndef PETRICHOR_TIER
    #define PETRICHOR_TIER 1
#endif

// One point of a material, before any lighting.
struct PetrichorSurface {
    vec3 position;     // in world units, from wherever the importer measures
    vec3 pattern;      // in metres, fixed to the surface; X and Z may wrap at 1024
    vec2 turn;         // the cosine and sine of the turn about Y from the world's axes to the pattern's
    float pixel;       // the metres that a pixel covers
    vec3 toEye;
    vec3 faceNormal;   // the triangle's own, on the side that is seen
    vec3 smoothNormal; // the mesh's, on that side
    vec3 normal;       // with the normal map
    vec3 albedo;       // linear
    float roughness;
    float metallic;
    float hollow;      // from -1, a mound, to 1, where water gathers first
    float wetResponse;
    float porosity;    // below 0 to take it from the roughness
    float snowResponse;
    float foliage;
    float green;       // 1 for the colour and the roughness of a plant
    float earth;       // 1 for grass and soil, which drink a film and hold few puddles
    float underRoof;   // 1 for a floor or a moving thing with something solid overhead
    float belowTop;    // the metres from a wall's point up to its ledge or its roof; below 0 if unknown
    float drift;       // 1 for a mesh of snow, which is white at any slope
    float capped;      // 1 where such meshes give the snow its thickness
    float still;       // 0 for what has moved, and so is not the ground that the snow's shape is of
    float paving;      // 1 for what is level, hard and dark grey
    float snowDepth;   // in metres, on open ground
    float ice;         // how far its puddles have frozen
    float frost;       // the hoar frost that reaches it
    float pools;       // 0 where no puddle may lie, as on a character
};

// The water that lies on a surface, for the reflection that goes on top of its lighting.
struct PetrichorWater {
    float film;     // as gameplay knows it, times the wet response
    float puddle;
    float snow;
    vec3 skylit;    // what snow's shape and colour make of the sky's light: 1 for nothing
    float sunlit;   // the same of direct light
    float gloss;    // how much of a mirror it is
    float matte;    // the share of the mirror that the relief under a film breaks up
    float sheen;    // the share of the sky that its curves catch, beyond what flat water would mirror
    float drops;    // the mask of beads and trails
    float lens;     // what its curves do to the light that comes through it: 1 for nothing
    vec3 normal;
    float roughness;
};
