// Written by scripts/generate-glsl from dev.petrichor.render.internal.frame.ScenePass$Uniforms. Edit that.
uniform vec4 g_PetrichorScene[3];
#define petrichorScene_part g_PetrichorScene[0]
#define petrichorScene_water g_PetrichorScene[1]
#define petrichorScene_samples g_PetrichorScene[2].x
