// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.ScreenReflections$Uniforms. Edit that.
uniform vec4 g_PetrichorReflections[2];
#define PETRICHOR_WIDEST_SMEAR 0.25
#define petrichorReflections_size g_PetrichorReflections[0].xy
#define petrichorReflections_up g_PetrichorReflections[0].zw
#define petrichorReflections_steps g_PetrichorReflections[1].x
