// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.Drips. Edit that.
#define PETRICHOR_DRIP_SOURCES_SIDE 32
#define PETRICHOR_EAVE_SOURCES 896
#define PETRICHOR_DROPS_PER_SOURCE 4
