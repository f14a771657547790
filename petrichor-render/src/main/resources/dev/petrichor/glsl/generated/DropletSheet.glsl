// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.DropletSheet. Edit that.
#define PETRICHOR_MARKS_SIDE 64
