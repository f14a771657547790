// Written by scripts/generate-glsl from dev.petrichor.render.internal.snow.SnowSurface$Uniforms. Edit that.
uniform vec4 g_PetrichorSnowSquare[2];
#define petrichorSnowSquare_centre g_PetrichorSnowSquare[0].xy
#define petrichorSnowSquare_extent g_PetrichorSnowSquare[0].z
#define petrichorSnowSquare_texels g_PetrichorSnowSquare[0].w
#define petrichorSnowSquare_prints g_PetrichorSnowSquare[1].x
