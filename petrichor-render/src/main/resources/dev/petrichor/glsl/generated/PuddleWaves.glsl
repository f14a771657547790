// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.PuddleWaves. Edit that.
#define PETRICHOR_WAVE_CELLS 256
