// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.TargetLayout. Edit that.
#define PETRICHOR_SHEET_REGION ivec4(0, 0, 1024, 512)
#define PETRICHOR_SHARP_REGION ivec4(1024, 0, 640, 512)
#define PETRICHOR_SMEARED_REGION ivec4(1664, 0, 384, 256)
#define PETRICHOR_MEMORY_REGION ivec4(1664, 256, 256, 256)
#define PETRICHOR_GROUND_REGION ivec4(0, 512, 2048, 680)
#define PETRICHOR_SNOW_REGION ivec4(0, 1192, 2048, 680)
