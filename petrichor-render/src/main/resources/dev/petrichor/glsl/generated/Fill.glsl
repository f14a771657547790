// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.Fill$Uniforms. Edit that.
uniform vec4 g_PetrichorFill[1];
#define petrichorFill_value g_PetrichorFill[0]
