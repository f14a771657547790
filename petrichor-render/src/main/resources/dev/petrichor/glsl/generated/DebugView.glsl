// Written by scripts/generate-glsl from dev.petrichor.render.internal.view.DebugView. Edit that.
#define PETRICHOR_BEAUTY 0
#define PETRICHOR_WETNESS 1
#define PETRICHOR_PRECIPITATION 2
#define PETRICHOR_SHELTER 3
#define PETRICHOR_PUDDLES 4
#define PETRICHOR_SNOW 5
#define PETRICHOR_COVER 6
