// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.PuddleWaves$Uniforms. Edit that.
uniform vec4 g_PetrichorWaveStep[18];
#define petrichorWaveStep_viewer g_PetrichorWaveStep[0].xy
#define petrichorWaveStep_turn g_PetrichorWaveStep[0].z
#define petrichorWaveStep_heavyDrops g_PetrichorWaveStep[0].w
#define petrichorWaveStep_touches g_PetrichorWaveStep[1].x
#define petrichorWaveStep_touch(i) g_PetrichorWaveStep[2 + (i)]
