#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Petrichor/SceneSamples.glsllib"
#import "Petrichor/WaterPlane.glsllib"

uniform highp sampler2D m_OpaqueDepth;
uniform vec2 m_Horizon;

varying vec2 texCoord;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        sum += sampleOf(m_Texture, texCoord, i);
    }
    gl_FragColor = sum / float(SAMPLES);
    float depth = textureLod(m_OpaqueDepth, texCoord, 0.0).r;
    // Depth falls short of the horizon's by the inverse of the distance.
    gl_FragDepth = m_Horizon.x + (depth - m_Horizon.x) / shareInAir(offsetAt(texCoord, depth));
}
