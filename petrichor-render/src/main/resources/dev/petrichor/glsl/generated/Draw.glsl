// Written by scripts/generate-glsl from dev.petrichor.render.internal.surface.DrawUniforms. Edit that.
uniform vec4 g_PetrichorDraw[9];
#define petrichorDraw_wetResponse g_PetrichorDraw[0].x
#define petrichorDraw_porosity g_PetrichorDraw[0].y
#define petrichorDraw_snowResponse g_PetrichorDraw[0].z
#define petrichorDraw_foliage g_PetrichorDraw[0].w
#define petrichorDraw_passShare g_PetrichorDraw[1].x
#define petrichorDraw_roughness g_PetrichorDraw[1].y
#define petrichorDraw_seenThrough g_PetrichorDraw[1].z
#define petrichorDraw_terrain g_PetrichorDraw[1].w
#define petrichorDraw_swayReach g_PetrichorDraw[2].x
#define petrichorDraw_isDrift g_PetrichorDraw[2].y
#define petrichorDraw_hasDrifts g_PetrichorDraw[2].z
#define petrichorDraw_carriedExposure g_PetrichorDraw[2].w
#define petrichorDraw_carriedWeight g_PetrichorDraw[3].x
#define petrichorDraw_roomy g_PetrichorDraw[3].y
#define petrichorDraw_snowKept g_PetrichorDraw[3].z
#define petrichorDraw_hasMoved g_PetrichorDraw[3].w
#define petrichorDraw_pools g_PetrichorDraw[4].x
#define petrichorDraw_turn g_PetrichorDraw[4].yz
#define petrichorDraw_rest mat4(g_PetrichorDraw[5], g_PetrichorDraw[6], g_PetrichorDraw[7], g_PetrichorDraw[8])
