#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrixInverse;

attribute vec3 inPosition;

varying vec3 ray;

// The whole screen, on the far plane.
void main() {
    gl_Position = vec4(inPosition.xy * 2.0 - 1.0, 1.0, 1.0);
    ray = (g_ProjectionMatrixInverse * gl_Position).xyz * mat3(g_ViewMatrix);
}
