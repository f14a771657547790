#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Common/ShaderLib/MultiSample.glsllib"
#import "Petrichor/WaterPlane.glsllib"

uniform COLORTEXTURE m_Texture;
uniform highp sampler2D m_OpaqueDepth;
uniform vec2 m_Horizon;

varying vec2 texCoord;

void main() {
    gl_FragColor = getColor(m_Texture, texCoord);
    float depth = textureLod(m_OpaqueDepth, texCoord, 0.0).r;
    // Depth falls short of the horizon's by the inverse of the distance.
    gl_FragDepth = m_Horizon.x + (depth - m_Horizon.x) / shareInAir(offsetAt(texCoord, depth));
}
