// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.WaterUniforms. Edit that.
uniform vec4 g_PetrichorWater[15];
#define petrichorWater_anchor g_PetrichorWater[0].xy
#define petrichorWater_anchorPattern g_PetrichorWater[0].zw
#define petrichorWater_rain g_PetrichorWater[1].x
#define petrichorWater_runoff g_PetrichorWater[1].y
#define petrichorWater_clock g_PetrichorWater[1].z
#define petrichorWater_remembering g_PetrichorWater[1].w
#define petrichorWater_absorption g_PetrichorWater[2].x
#define petrichorWater_beads g_PetrichorWater[2].y
#define petrichorWater_puddles g_PetrichorWater[2].z
#define petrichorWater_ripples g_PetrichorWater[2].w
#define petrichorWater_streaks g_PetrichorWater[3].x
#define petrichorWater_snow g_PetrichorWater[3].y
#define petrichorWater_snowLook g_PetrichorWater[4]
#define petrichorWater_ground(i) g_PetrichorWater[5 + (i)]
#define petrichorWater_floorsCorner g_PetrichorWater[3].zw
#define petrichorWater_floorsPerUnit g_PetrichorWater[8].x
#define petrichorWater_memoryHeight g_PetrichorWater[8].y
#define petrichorWater_reflectionShare g_PetrichorWater[8].zw
#define petrichorWater_toReflection mat4(g_PetrichorWater[9], g_PetrichorWater[10], g_PetrichorWater[11], g_PetrichorWater[12])
#define petrichorWater_reflectionMiddle g_PetrichorWater[13].x
#define petrichorWater_gloss g_PetrichorWater[13].y
#define petrichorWater_snowShaped g_PetrichorWater[13].z
#define petrichorWater_wind g_PetrichorWater[14].xy
