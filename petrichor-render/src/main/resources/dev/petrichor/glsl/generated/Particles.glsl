// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.Rainfall$Uniforms. Edit that.
uniform vec4 g_PetrichorParticles[29];
#define petrichorParticles_mapCorner g_PetrichorParticles[0].xy
#define petrichorParticles_mapTexelsPerUnit g_PetrichorParticles[0].z
#define petrichorParticles_hasMap g_PetrichorParticles[0].w
#define petrichorParticles_focus g_PetrichorParticles[1].xyz
#define petrichorParticles_scale g_PetrichorParticles[1].w
#define petrichorParticles_cameraVelocity g_PetrichorParticles[2].xyz
#define petrichorParticles_lamps g_PetrichorParticles[2].w
#define petrichorParticles_lampPlace(i) g_PetrichorParticles[3 + (i)]
#define petrichorParticles_lampColor(i) g_PetrichorParticles[11 + (i)]
#define petrichorParticles_lampCone(i) g_PetrichorParticles[19 + (i)]
#define petrichorParticles_size g_PetrichorParticles[27].x
#define petrichorParticles_brightness g_PetrichorParticles[27].y
#define petrichorParticles_density g_PetrichorParticles[27].z
#define petrichorParticles_layer g_PetrichorParticles[27].w
#define petrichorParticles_inverseSquare g_PetrichorParticles[28].x
