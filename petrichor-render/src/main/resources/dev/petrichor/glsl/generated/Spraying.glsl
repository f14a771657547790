// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.Spray$Uniforms. Edit that.
uniform vec4 g_PetrichorSpraying[1];
#define petrichorSpraying_wind g_PetrichorSpraying[0].xyz
#define petrichorSpraying_bursts g_PetrichorSpraying[0].w
