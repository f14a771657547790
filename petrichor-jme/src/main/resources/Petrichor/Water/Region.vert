#import "Common/ShaderLib/GLSLCompat.glsllib"

attribute vec3 inPosition;

// From 0 to 1 over the region that is drawn.
varying vec2 share;

void main() {
    share = inPosition.xy;
    gl_Position = vec4(2.0 * share - 1.0, 0.0, 1.0);
}
