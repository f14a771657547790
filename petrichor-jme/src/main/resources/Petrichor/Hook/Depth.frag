#import "Common/ShaderLib/GLSLCompat.glsllib"

#ifdef CUT_OUT
    uniform sampler2D m_CutOut;
    uniform vec2 m_Alpha;
    varying vec2 texCoord;
#endif

void main() {
#ifdef CUT_OUT
    // The margin leaves a pixel in doubt to the game's own draw.
    if (texture2D(m_CutOut, texCoord).a * m_Alpha.x < m_Alpha.y + 0.01) {
        discard;
    }
#endif
    // Where the game turns alpha into coverage, an alpha of 0 covers nothing, and so hides nothing wrongly.
    gl_FragColor = vec4(0.0);
}
