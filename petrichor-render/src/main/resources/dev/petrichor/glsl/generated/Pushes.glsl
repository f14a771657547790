// Written by scripts/generate-glsl from dev.petrichor.render.internal.plant.PushUniforms. Edit that.
uniform vec4 g_PetrichorPushes[64];
#define petrichorPushes_body(i) g_PetrichorPushes[0 + (i)]
#define petrichorPushes_wake(i) g_PetrichorPushes[32 + (i)]
