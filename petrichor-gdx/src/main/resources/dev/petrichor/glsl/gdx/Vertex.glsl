// Goes above a game's vertex shader, which HookedSource makes call petrichor_place and petrichor_turned.
#import "dev/petrichor/glsl/common/Precision.glsl"

uniform mat4 g_PetrichorWorld;
// For a depth shader, which places its vertex straight in clip space.
uniform mat4 g_PetrichorToClip;

#ifdef PETRICHOR_SWAY
#import "dev/petrichor/glsl/plant/SwayVertex.glsl"

// A rig lies in textures, by the number of each vertex, so that the game's mesh and its bindings stay as they are.
uniform sampler2D g_PetrichorRoots;
uniform sampler2D g_PetrichorWeights;
uniform sampler2D g_PetrichorLeaves;
uniform sampler2D g_PetrichorShares;
// X is the number of the rig's first vertex.
uniform vec4 g_PetrichorRig[1];

vec3 petrichor_swayTurn = vec3(0.0);

vec3 petrichor_sway(vec3 point) {
    int number = gl_VertexID - int(g_PetrichorRig[0].x);
    int width = textureSize(g_PetrichorRoots, 0).x;
    ivec2 texel = ivec2(number % width, number / width);
    mat3 turn = mat3(g_PetrichorWorld);
    float size = length(turn * petrichorSway_up);
    vec4 root = texelFetch(g_PetrichorRoots, texel, 0);
    vec3 origin = g_PetrichorWorld[3].xyz;
    PetrichorStem stem = PetrichorStem(
        origin, origin + turn * root.xyz, root.w * size, turn * (point - root.xyz), texelFetch(g_PetrichorWeights, texel, 0), vec4(0.0));
    if (PETRICHOR_SWAYS_TREE) {
        vec4 leaf = texelFetch(g_PetrichorLeaves, texel, 0);
        stem.leaf = vec4(turn * leaf.xyz, leaf.w * size);
    }
    float share = petrichorSway_share < 0.0 ? texelFetch(g_PetrichorShares, texel, 0).r : 0.0;
    return petrichor_swayVertex(PETRICHOR_SWAYS_TREE, stem, share, petrichor_swayTurn);
}
#endif

#ifdef PETRICHOR
#import "dev/petrichor/glsl/generated/Draw.glsl"
#import "dev/petrichor/glsl/generated/Frame.glsl"
#ifdef PETRICHOR_RISE
#import "dev/petrichor/glsl/snow/Rise.glsl"
#endif

out vec3 petrichor_position;
out vec3 petrichor_restPoint;
#endif

// Returns how far the wind or the snow moves a vertex in the world. It is given as skinned, and as it lies in the mesh.
vec4 petrichor_place(vec4 point, vec3 inMesh) {
    vec3 swayed = vec3(0.0);
#ifdef PETRICHOR_SWAY
    swayed = petrichor_sway(point.xyz);
#endif
#ifdef PETRICHOR
    // The draw origin comes off first, or the sum would be rounded to the large one.
    petrichor_position = (g_PetrichorWorld[3].xyz - petrichorFrame_origin) + mat3(g_PetrichorWorld) * (point.xyz / point.w) + swayed;
    #ifdef PETRICHOR_RISE
        swayed.y = petrichor_snowRise(petrichor_position);
        petrichor_position.y += swayed.y;
    #endif
    petrichor_restPoint = (petrichorDraw_rest * vec4(inMesh, 1.0)).xyz;
#endif
    return vec4(swayed, 0.0);
}

// Normals turn with the plant, so that a gust runs over a meadow as a sheen.
vec3 petrichor_turned(vec3 normal) {
#ifdef PETRICHOR_SWAY
    return petrichor_turn(petrichor_swayTurn, normal);
#else
    return normal;
#endif
}
