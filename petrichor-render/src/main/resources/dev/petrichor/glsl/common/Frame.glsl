// What surfaces and particles share: the frame's uniforms, its camera and the atlas.
#import "dev/petrichor/glsl/common/Ramp.glsl"
#import "dev/petrichor/glsl/common/Noise.glsl"
#import "dev/petrichor/glsl/shelter/Shelter.glsl"
#import "dev/petrichor/glsl/generated/Frame.glsl"
#import "dev/petrichor/glsl/generated/Camera.glsl"

uniform sampler2D g_PetrichorAtlas;

// The camera, measured from the draw origin like every other place in the uniforms and the shaders.
#define petrichor_eye (petrichorCamera_position - petrichorFrame_origin)

#define petrichor_isParallel (petrichorCamera_projection[2].w == 0.0)
#define petrichor_backward vec3(petrichorCamera_rotation[0].z, petrichorCamera_rotation[1].z, petrichorCamera_rotation[2].z)

// The way from a point to the camera, which for a parallel one is the same everywhere.
vec3 petrichor_toEye(vec3 point) {
    return petrichor_isParallel ? petrichor_backward : normalize(petrichor_eye - point + 1e-12);
}
