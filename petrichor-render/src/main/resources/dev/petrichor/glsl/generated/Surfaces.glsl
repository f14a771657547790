// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.WaterUniforms. Edit that.
uniform vec4 g_PetrichorSurfaces[10];
#define petrichorSurfaces_anchor g_PetrichorSurfaces[0].xy
#define petrichorSurfaces_anchorPattern g_PetrichorSurfaces[0].zw
#define petrichorSurfaces_rain g_PetrichorSurfaces[1].x
#define petrichorSurfaces_runoff g_PetrichorSurfaces[1].y
#define petrichorSurfaces_clock g_PetrichorSurfaces[1].z
#define petrichorSurfaces_remembering g_PetrichorSurfaces[1].w
#define petrichorSurfaces_absorption g_PetrichorSurfaces[2].x
#define petrichorSurfaces_beads g_PetrichorSurfaces[2].y
#define petrichorSurfaces_puddles g_PetrichorSurfaces[2].z
#define petrichorSurfaces_ripples g_PetrichorSurfaces[2].w
#define petrichorSurfaces_streaks g_PetrichorSurfaces[3].x
#define petrichorSurfaces_snow g_PetrichorSurfaces[3].y
#define petrichorSurfaces_snowLook g_PetrichorSurfaces[4]
#define petrichorSurfaces_ground(i) g_PetrichorSurfaces[5 + (i)]
#define petrichorSurfaces_floorsCorner g_PetrichorSurfaces[3].zw
#define petrichorSurfaces_floorsPerUnit g_PetrichorSurfaces[8].x
#define petrichorSurfaces_memoryHeight g_PetrichorSurfaces[8].y
#define petrichorSurfaces_mirrorEye g_PetrichorSurfaces[8].zw
#define petrichorSurfaces_mirrorBearing g_PetrichorSurfaces[9].x
#define petrichorSurfaces_mirrorSpan g_PetrichorSurfaces[9].y
#define petrichorSurfaces_mirrorScale g_PetrichorSurfaces[9].z
