// Written by scripts/generate-glsl from dev.petrichor.render.internal.terrain.TerrainUniforms. Edit that.
uniform vec4 g_PetrichorLayers[12];
#define petrichorLayers_tint(i) g_PetrichorLayers[0 + (i)]
#define petrichorLayers_finish(i) g_PetrichorLayers[4 + (i)]
#define petrichorLayers_ground(i) g_PetrichorLayers[8 + (i)]
