#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/view/FogAndExposure.glsllib"

// Chooses the exposure from this frame alone. It goes only part of the way, so that a dark place still looks dark.

uniform sampler2D m_Source;
uniform sampler2D m_Depth;

void main() {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 144; i++) {
        vec2 at = (vec2(i % 16, i / 16) + 0.5) / vec2(16.0, 9.0);
        // The sky counts for little, or a model against it would be a silhouette.
        sum += vec2(texture(m_Source, at).a, 1.0) * (texture(m_Depth, at).r < 1.0 ? 1.0 : 0.08);
    }
    float root = sum.x / sum.y;
    gl_FragColor = vec4(clamp(pow(KEY / (root * root + 0.002), 0.8), LEAST_EXPOSURE, 5.0));
}
