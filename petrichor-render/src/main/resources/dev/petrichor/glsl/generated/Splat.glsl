// Written by scripts/generate-glsl from dev.petrichor.render.internal.surface.SplatUniforms. Edit that.
uniform vec4 g_PetrichorSplat[12];
#define petrichorSplat_layer(i) g_PetrichorSplat[0 + (i)]
