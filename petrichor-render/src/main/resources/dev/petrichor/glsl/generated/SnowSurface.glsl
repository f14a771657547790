// Written by scripts/generate-glsl from dev.petrichor.render.internal.snow.SnowSurface. Edit that.
#define PETRICHOR_PRINTS_IN_A_ROW 32
