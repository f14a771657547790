// Written by scripts/generate-glsl from dev.petrichor.render.internal.snow.RiseUniforms. Edit that.
uniform vec4 g_PetrichorRise[1];
#define PETRICHOR_RISE_METRES 40.0
#define petrichorRise_height g_PetrichorRise[0].x
#define petrichorRise_cell g_PetrichorRise[0].y
