// Written by scripts/generate-glsl from dev.petrichor.render.internal.frame.LastFrame. Edit that.
uniform vec4 g_PetrichorLastFrame[6];
#define petrichorLastFrame_toClip mat4(g_PetrichorLastFrame[0], g_PetrichorLastFrame[1], g_PetrichorLastFrame[2], g_PetrichorLastFrame[3])
#define petrichorLastFrame_part g_PetrichorLastFrame[4]
#define petrichorLastFrame_exists g_PetrichorLastFrame[5].x
