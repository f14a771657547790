// Written by scripts/generate-glsl from dev.petrichor.render.internal.frame.ViewCamera. Edit that.
uniform vec4 g_PetrichorCamera[18];
#define petrichorCamera_position g_PetrichorCamera[0].xyz
#define petrichorCamera_windowToOffset mat4(g_PetrichorCamera[1], g_PetrichorCamera[2], g_PetrichorCamera[3], g_PetrichorCamera[4])
#define petrichorCamera_viewport g_PetrichorCamera[5]
#define petrichorCamera_rotation mat4(g_PetrichorCamera[6], g_PetrichorCamera[7], g_PetrichorCamera[8], g_PetrichorCamera[9])
#define petrichorCamera_projection mat4(g_PetrichorCamera[10], g_PetrichorCamera[11], g_PetrichorCamera[12], g_PetrichorCamera[13])
#define petrichorCamera_clipToOffset mat4(g_PetrichorCamera[14], g_PetrichorCamera[15], g_PetrichorCamera[16], g_PetrichorCamera[17])
