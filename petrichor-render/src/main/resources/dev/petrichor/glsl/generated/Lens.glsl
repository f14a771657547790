// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.LensDrops$Uniforms. Edit that.
uniform vec4 g_PetrichorLens[130];
#define petrichorLens_part g_PetrichorLens[0]
#define petrichorLens_aspect g_PetrichorLens[1].x
#define petrichorLens_drop(i) g_PetrichorLens[2 + (i)]
#define petrichorLens_motion(i) g_PetrichorLens[66 + (i)]
