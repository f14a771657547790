// Written by scripts/generate-glsl from dev.petrichor.render.internal.snow.RiseUniforms. Edit that.
uniform vec4 g_PetrichorRise[1];
#define PETRICHOR_RISE_METRES 40.0
#define PETRICHOR_RISE_SHARE 0.7
#define PETRICHOR_RISE_LEAST_METRES 0.02
#define petrichorRise_lifted g_PetrichorRise[0].x
#define petrichorRise_cell g_PetrichorRise[0].y
