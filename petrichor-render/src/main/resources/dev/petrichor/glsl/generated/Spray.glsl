// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.Spray. Edit that.
#define PETRICHOR_BURST_QUADS 12
#define PETRICHOR_MIST_SECONDS 1.5
#define PETRICHOR_STEP_SECONDS 0.55
