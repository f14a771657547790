// Written by scripts/generate-glsl from dev.petrichor.render.internal.sky.CloudMap. Edit that.
#define PETRICHOR_CLOUD_MAP_SIDE 64
#define PETRICHOR_CLOUD_MAP_SPACING 384.0
