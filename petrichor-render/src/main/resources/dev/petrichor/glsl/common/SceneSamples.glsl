// The game's picture and its depth, sample by sample, for a ScenePass.
#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Scene.glsl"
#import "dev/petrichor/glsl/generated/Camera.glsl"

#ifdef MULTISAMPLED_COLOR
    #define SAMPLES int(petrichorScene_samples)
    uniform highp sampler2DMS g_SceneColor;
#else
    #define SAMPLES 1
    uniform sampler2D g_SceneColor;
#endif
#ifdef MULTISAMPLED_DEPTH
    uniform highp sampler2DMS g_SceneDepth;
#else
    uniform sampler2D g_SceneDepth;
#endif

// screen: from 0 to 1 over the viewport.
vec4 sampleOf(sampler2D picture, vec2 screen, int number) {
    return textureLod(picture, petrichorScene_part.xy + petrichorScene_part.zw * screen, 0.0);
}

#if defined(MULTISAMPLED_COLOR) || defined(MULTISAMPLED_DEPTH)
vec4 sampleOf(highp sampler2DMS picture, vec2 screen, int number) {
    vec2 place = petrichorScene_part.xy + petrichorScene_part.zw * screen;
    return texelFetch(picture, ivec2(place * vec2(textureSize(picture))), number);
}
#endif

// From a place on the screen and its depth to an offset from the camera, along the world's axes.
vec3 offsetAt(vec2 screen, float depth) {
    vec4 offset = petrichorCamera_clipToOffset * vec4(2.0 * vec3(screen, depth) - 1.0, 1.0);
    return offset.xyz / offset.w;
}

// The share of the way to a point that lies before water which wrote no depth. The point decides if there is any.
float shareInAir(vec3 offset) {
    vec4 water = petrichorScene_water;
    vec2 apart = abs(offset.xz - water.xz);
    bool within = water.w < 0.0 ? max(apart.x, apart.y) < -water.w : dot(apart, apart) < water.w * water.w;
    return within && water.y < 0.0 && offset.y < water.y ? water.y / offset.y : 1.0;
}
