// The ray that flat water sends off from the place that a texel of the mirror's map stands for.
#import "dev/petrichor/glsl/water/Mirror.glsl"
#import "dev/petrichor/glsl/shelter/Cover.glsl"
#import "dev/petrichor/glsl/shelter/Horizon.glsl"
#import "dev/petrichor/glsl/generated/Mirror.glsl"

uniform sampler2D g_Floors;

struct MirrorRay {
    vec3 start;
    vec2 ahead;
    float slope;
};

vec3 inSkyline(vec3 point) {
    return petrichor_toGrid(point) - petrichorShelter_skylineCentre;
}

// Exact where the floors were surveyed, and beyond them within a voxel.
float groundAt(vec2 place) {
    const float SIDE = float(PETRICHOR_MEMORY_REGION.z);
    vec2 column = (place - petrichorWater_floorsCorner) * petrichorWater_floorsPerUnit + 0.5;
    vec4 surveyed = texelFetch(g_Floors, ivec2(clamp(column, 0.0, SIDE - 1.0)), 0);
    vec3 point = inSkyline(vec3(place.x, 0.0, place.y));
    float coarse = (petrichor_skylineAt(g_PetrichorAtlas, point.xz).x + 1.0 - point.y) / petrichorWater_floorsPerUnit;
    bool inside = petrichor_largest(column - 0.5 * SIDE) < 0.5 * SIDE;
    return surveyed.w > 0.0 && (inside || abs(surveyed.x - coarse) * petrichorWater_floorsPerUnit < 2.0) ? surveyed.x : coarse;
}

MirrorRay mirrorRay(vec2 share) {
    vec3 place = petrichor_mirrorPlace(share);
    vec2 across = petrichor_eye.xz + place.z * place.xy;
    float ground = groundAt(across);
    // Ground at the foot of a wall is filtered with the texel behind it, which must not take the view from its top.
    float nearer = groundAt(across - (0.08 * place.z + 0.4 * petrichorFrame_unitsPerMetre) * place.xy);
    ground = ground > nearer + 0.5 * petrichorFrame_unitsPerMetre ? nearer : ground;
    ground = min(ground, petrichor_eye.y - 0.2 * petrichorFrame_unitsPerMetre);
    return MirrorRay(vec3(across.x, ground, across.y), place.xy, (petrichor_eye.y - ground) / place.z);
}
