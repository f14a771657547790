#import "Common/ShaderLib/GLSLCompat.glsllib"

// Doubles a picture with a tent filter, to be added to the next larger step of the bloom.

uniform sampler2D m_Source;

in vec2 uv;

void main() {
    vec2 reach = 0.75 / vec2(textureSize(m_Source, 0));
    vec2 mirrored = vec2(reach.x, -reach.y);
    gl_FragColor = 0.25 * (texture(m_Source, uv + reach) + texture(m_Source, uv - reach)
                         + texture(m_Source, uv + mirrored) + texture(m_Source, uv - mirrored));
}
