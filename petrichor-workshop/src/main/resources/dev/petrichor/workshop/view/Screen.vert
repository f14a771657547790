#import "Common/ShaderLib/GLSLCompat.glsllib"

in vec3 inPosition;
out vec2 uv;

// On the far plane, so that a pass which tests depth touches only the sky.
void main() {
    uv = inPosition.xy;
    gl_Position = vec4(inPosition.xy * 2.0 - 1.0, 1.0, 1.0);
}
