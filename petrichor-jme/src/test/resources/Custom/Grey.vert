#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform mat4 g_WorldViewProjectionMatrix;
uniform mat4 g_WorldMatrix;
uniform float m_Lean;
attribute vec3 inPosition;
varying vec3 point;

void main() {
    vec4 leaning = vec4(inPosition - vec3(0.0, 0.0, m_Lean * inPosition.y), 1.0);
    point = (g_WorldMatrix * leaning).xyz;
    gl_Position = g_WorldViewProjectionMatrix * leaning;
}
