#import "Common/ShaderLib/GLSLCompat.glsllib"

attribute vec4 inPosition;

varying vec2 texCoord;

// The engine's own Post.vert is in jme3-effects, which a game need not have.
void main() {
    texCoord = inPosition.xy;
    gl_Position = vec4(inPosition.xy * 2.0 - 1.0, 0.0, 1.0);
}
