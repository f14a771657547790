// Written by scripts/generate-glsl from dev.petrichor.render.internal.depth.DepthTexel. Edit that.
#define PETRICHOR_MOST_SHARE 15
#define PETRICHOR_HEIGHT_BITS 11
#define PETRICHOR_FLAG_BIT 15
#define PETRICHOR_HEIGHT_RANGE 320.0
#define PETRICHOR_HEIGHT_STEP 0.3125
#define PETRICHOR_FARTHEST_EDGE 1.5
