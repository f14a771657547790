// Draws each vertex as one texel of a float target, 64 by 64, that holds its place in the world.
#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Common/ShaderLib/Instancing.glsllib"
#import "dev/petrichor/glsl/Wind.glsl"

uniform vec4 m_Wind[3];
uniform int m_Vertices;
attribute vec3 inPosition;
varying vec3 answer;

void main() {
#ifdef WIND
    answer = petrichor_windAt(PetrichorWind(m_Wind[0], m_Wind[1], m_Wind[2]), inPosition, 1.0);
#else
    answer = TransformWorld(vec4(inPosition, 1.0)).xyz;
#endif
    int texel = gl_InstanceID * m_Vertices + gl_VertexID;
    gl_Position = vec4((vec2(texel % 64, texel / 64) + 0.5) / 32.0 - 1.0, 0.0, 1.0);
    gl_PointSize = 1.0;
}
