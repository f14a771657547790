#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Common/ShaderLib/MultiSample.glsllib"
#import "Petrichor/SkyFrame.glsllib"

uniform COLORTEXTURE m_Texture;
uniform DEPTHTEXTURE m_DepthTexture;
uniform mat4 m_Unproject;

varying vec2 texCoord;

#ifdef RESOLVE_MS
    #define SAMPLES m_NumSamples
#else
    #define SAMPLES 1
#endif

// Each sample has its own fog, or silhouettes would have a rim. The sky has brought its own.
void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec4 colour = fetchTextureSample(m_Texture, texCoord, i);
        float depth = fetchTextureSample(m_DepthTexture, texCoord, i).r;
        if (depth < 1.0) {
            vec4 offset = m_Unproject * vec4(2.0 * vec3(texCoord, depth) - 1.0, 1.0);
            vec4 fog = petrichor_fog(offset.xyz / offset.w);
            colour.rgb = colour.rgb * (1.0 - fog.a) + fog.rgb;
        }
        sum += colour;
    }
    gl_FragColor = sum / float(SAMPLES);
}
