// What surfaces and particles share: the frame's uniforms, its camera and the atlas.
#import "dev/petrichor/glsl/common/Ramp.glsl"
#import "dev/petrichor/glsl/common/Noise.glsl"
#import "dev/petrichor/glsl/shelter/Shelter.glsl"
#import "dev/petrichor/glsl/generated/Frame.glsl"
#import "dev/petrichor/glsl/generated/Camera.glsl"

uniform sampler2D g_PetrichorAtlas;

// The camera, measured from the draw origin like every other place in the uniforms and the shaders.
#define petrichor_eye (petrichorCamera_position - petrichorFrame_origin)
