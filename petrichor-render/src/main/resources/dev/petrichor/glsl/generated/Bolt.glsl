// Written by scripts/generate-glsl from dev.petrichor.render.internal.sky.BoltMesh$Uniforms. Edit that.
uniform vec4 g_PetrichorBolt[2];
#define petrichorBolt_foot g_PetrichorBolt[0].xyz
#define petrichorBolt_height g_PetrichorBolt[0].w
#define petrichorBolt_brightness g_PetrichorBolt[1].x
#define petrichorBolt_halo g_PetrichorBolt[1].y
