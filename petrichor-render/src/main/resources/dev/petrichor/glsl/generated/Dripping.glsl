// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.Drips$Uniforms. Edit that.
uniform vec4 g_PetrichorDripping[2];
#define petrichorDripping_eavesOrigin g_PetrichorDripping[0].xyz
#define petrichorDripping_flow g_PetrichorDripping[0].w
#define petrichorDripping_clock g_PetrichorDripping[1].x
