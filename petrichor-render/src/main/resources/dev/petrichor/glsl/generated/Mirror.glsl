// Written by scripts/generate-glsl from dev.petrichor.render.internal.water.MirrorMap$Uniforms. Edit that.
uniform vec4 g_PetrichorMirror[1];
#define petrichorMirror_horizonSteps g_PetrichorMirror[0].x
#define petrichorMirror_taps g_PetrichorMirror[0].y
#define petrichorMirror_roughness g_PetrichorMirror[0].z
