// Written by scripts/generate-glsl from dev.petrichor.render.internal.plant.SwayUniforms. Edit that.
uniform vec4 g_PetrichorSway[5];
#define petrichorSway_response g_PetrichorSway[0].xyz
#define petrichorSway_stemPhases g_PetrichorSway[1].xyz
#define petrichorSway_leafPhases g_PetrichorSway[2].xyz
#define petrichorSway_anchor g_PetrichorSway[3].xyz
#define petrichorSway_up g_PetrichorSway[4].xyz
#define petrichorSway_metresPerUnit g_PetrichorSway[0].w
#define petrichorSway_share g_PetrichorSway[1].w
#define petrichorSway_pushCount g_PetrichorSway[2].w
