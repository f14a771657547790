// Written by scripts/generate-glsl from dev.petrichor.render.internal.plant.WindUniforms. Edit that.
uniform vec4 g_PetrichorWind[3];
#define petrichorWind_steady g_PetrichorWind[0].xy
#define petrichorWind_gustSeed g_PetrichorWind[0].zw
#define petrichorWind_broadCell g_PetrichorWind[1].xy
#define petrichorWind_fineCell g_PetrichorWind[1].zw
#define petrichorWind_eddies g_PetrichorWind[2].xyz
