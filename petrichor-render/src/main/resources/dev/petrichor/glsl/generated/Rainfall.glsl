// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.Rainfall. Edit that.
#define PETRICHOR_LAMPS 4
