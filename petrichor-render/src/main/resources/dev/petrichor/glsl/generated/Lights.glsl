// Written by scripts/generate-glsl from dev.petrichor.render.internal.surface.LightUniforms. Edit that.
uniform vec4 g_PetrichorLights[13];
#define petrichorLights_ambient g_PetrichorLights[0].xyz
#define petrichorLights_count g_PetrichorLights[0].w
#define petrichorLights_color(i) g_PetrichorLights[1 + (i)]
#define petrichorLights_place(i) g_PetrichorLights[5 + (i)]
#define petrichorLights_cone(i) g_PetrichorLights[9 + (i)]
