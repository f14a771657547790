// Written by scripts/generate-glsl from dev.petrichor.render.internal.frame.FrameUniforms. Edit that.
uniform vec4 g_PetrichorFrame[7];
#define petrichorFrame_viewer g_PetrichorFrame[0].xyz
#define petrichorFrame_unitsPerMetre g_PetrichorFrame[0].w
#define petrichorFrame_origin g_PetrichorFrame[1].xyz
#define petrichorFrame_presence g_PetrichorFrame[1].w
#define petrichorFrame_zenith g_PetrichorFrame[2].xyz
#define petrichorFrame_cloudCover g_PetrichorFrame[2].w
#define petrichorFrame_horizon g_PetrichorFrame[3].xyz
#define petrichorFrame_waterLevel g_PetrichorFrame[3].w
#define petrichorFrame_gridCorner g_PetrichorFrame[4].xy
#define petrichorFrame_gridPhase g_PetrichorFrame[4].zw
#define petrichorFrame_gridNodesPerUnit g_PetrichorFrame[5].x
#define petrichorFrame_hasTiles g_PetrichorFrame[5].y
#define petrichorFrame_snowLine g_PetrichorFrame[5].z
#define petrichorFrame_plainParticles g_PetrichorFrame[5].w
#define petrichorFrame_intensity g_PetrichorFrame[6].x
#define petrichorFrame_sideOfGlass g_PetrichorFrame[6].y
