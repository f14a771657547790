// Written by scripts/generate-glsl from dev.petrichor.render.internal.precipitation.Fall$Uniforms. Edit that.
uniform vec4 g_PetrichorFall[8];
#define petrichorFall_velocity g_PetrichorFall[0].xyz
#define petrichorFall_intensity g_PetrichorFall[0].w
#define petrichorFall_eddyOrigin g_PetrichorFall[1].xy
#define petrichorFall_clock g_PetrichorFall[1].z
#define petrichorFall_cube(i) g_PetrichorFall[2 + (i)]
#define petrichorFall_cubeOrigin(i) g_PetrichorFall[5 + (i)]
