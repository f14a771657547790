#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform mat4 g_WorldViewProjectionMatrix;
attribute vec3 inPosition;
#ifdef CUT_OUT
    attribute vec2 inTexCoord;
    varying vec2 texCoord;
#endif

void main() {
    // The same sum as in the engine's shaders, so that both cover the same pixels.
    gl_Position = g_WorldViewProjectionMatrix * vec4(inPosition, 1.0);
#ifdef CUT_OUT
    texCoord = inTexCoord;
#endif
}
