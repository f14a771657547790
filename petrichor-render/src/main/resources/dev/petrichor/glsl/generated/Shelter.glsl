// Written by scripts/generate-glsl from dev.petrichor.render.internal.atlas.ShelterUniforms. Edit that.
uniform vec4 g_PetrichorShelter[19];
#define PETRICHOR_CASCADE_REACH 208.0
#define PETRICHOR_STRAIGHT_DOWN 0.35
#define PETRICHOR_SOFT_PER_HEIGHT 0.06
#define PETRICHOR_WIDEST_SOFT 16.0
#define PETRICHOR_DECAL_CLEARANCE 1.2
#define PETRICHOR_SLOPE_BITS 12
#define PETRICHOR_SLOPE_STEPS 1024.0
#define petrichorShelter_volumeCentre g_PetrichorShelter[0].xyz
#define petrichorShelter_voxelsPerUnit g_PetrichorShelter[0].w
#define petrichorShelter_tolerance g_PetrichorShelter[1].x
#define petrichorShelter_gridOrigin g_PetrichorShelter[1].yzw
#define petrichorShelter_moving g_PetrichorShelter[2].x
#define petrichorShelter_eye g_PetrichorShelter[2].yzw
#define petrichorShelter_texelsPerUnit g_PetrichorShelter[3].x
#define petrichorShelter_finest g_PetrichorShelter[3].y
#define petrichorShelter_coarsest g_PetrichorShelter[3].z
#define petrichorShelter_steepest g_PetrichorShelter[4].xy
#define petrichorShelter_rainSlope g_PetrichorShelter[4].zw
#define petrichorShelter_cascade(i) g_PetrichorShelter[5 + (i)]
