// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.Rainfall$Uniforms. Edit that.
uniform vec4 g_PetrichorParticles[9];
#define petrichorParticles_mapCorner g_PetrichorParticles[0].xy
#define petrichorParticles_mapTexelsPerUnit g_PetrichorParticles[0].z
#define petrichorParticles_hasMap g_PetrichorParticles[0].w
#define petrichorParticles_lampPlace(i) g_PetrichorParticles[1 + (i)]
#define petrichorParticles_lampColor(i) g_PetrichorParticles[5 + (i)]
