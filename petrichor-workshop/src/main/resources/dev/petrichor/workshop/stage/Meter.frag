#import "Common/ShaderLib/GLSLCompat.glsllib"

// Chooses the exposure from this frame alone. It goes only part of the way, so that a dark place still looks dark.

uniform sampler2D m_Source;
uniform float m_Key; // the mean luminance that needs no correction

void main() {
    float stops = 0.0;
    for (int i = 0; i < 144; i++) {
        stops += texture(m_Source, (vec2(i % 16, i / 16) + 0.5) / vec2(16.0, 9.0)).a / 144.0;
    }
    gl_FragColor = vec4(clamp(pow(m_Key / exp2(stops), 0.65), 0.55, 2.6));
}
