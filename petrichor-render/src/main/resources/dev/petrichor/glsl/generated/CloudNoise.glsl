// Written by scripts/generate-glsl from dev.petrichor.render.internal.sky.CloudNoise. Edit that.
#define PETRICHOR_CLOUD_SHAPES_SIDE 256
#define PETRICHOR_CLOUD_TILE 7680.0
