// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.GroundLevels$Uniforms. Edit that.
uniform vec4 g_PetrichorGround[3];
#define petrichorGround_centre g_PetrichorGround[0].xy
#define petrichorGround_extent g_PetrichorGround[0].z
#define petrichorGround_texel g_PetrichorGround[0].w
#define petrichorGround_viewer g_PetrichorGround[1].xy
#define petrichorGround_layers g_PetrichorGround[1].z
#define petrichorGround_hasWaves g_PetrichorGround[1].w
#define petrichorGround_hollowsCorner g_PetrichorGround[2].xy
#define petrichorGround_hollowsPerMetre g_PetrichorGround[2].z
