#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Petrichor/SceneSamples.glsllib"
#import "Petrichor/SkyFrame.glsllib"
#import "Petrichor/WaterPlane.glsllib"

#ifdef RESOLVE_DEPTH_MS
    uniform sampler2DMS m_DepthTexture;
#else
    uniform sampler2D m_DepthTexture;
#endif

varying vec2 texCoord;

// Each sample has its own fog, or silhouettes would have a rim. The sky has brought its own.
void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec4 colour = sampleOf(m_Texture, texCoord, i);
        float depth = sampleOf(m_DepthTexture, texCoord, i).r;
        vec3 offset = offsetAt(texCoord, depth);
        float share = shareInAir(offset);
        if (depth < 1.0 || share < 1.0) {
            vec4 fog = petrichor_fog(offset * share);
            colour.rgb = colour.rgb * (1.0 - fog.a) + fog.rgb;
        }
        sum += colour;
    }
    gl_FragColor = sum / float(SAMPLES);
}
