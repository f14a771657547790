// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.FloorMemory$Uniforms. Edit that.
uniform vec4 g_PetrichorLag[1];
#define petrichorLag_moved g_PetrichorLag[0].xy
#define petrichorLag_soaked g_PetrichorLag[0].z
#define petrichorLag_dried g_PetrichorLag[0].w
