#import "Common/ShaderLib/GLSLCompat.glsllib"

// Blurs along edges, in the manner of Lottes's FXAA, where there is no supersampling. It runs before the rain is drawn.

uniform sampler2D m_Source;

in vec2 uv;

float brightness(vec2 at) {
    float light = dot(texture(m_Source, at).rgb, vec3(0.3, 0.6, 0.1));
    return sqrt(light / (1.0 + light));
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(m_Source, 0));
    float rising = brightness(uv + 0.5 * texel) - brightness(uv - 0.5 * texel);
    float falling = brightness(uv + vec2(0.5, -0.5) * texel) - brightness(uv - vec2(0.5, -0.5) * texel);
    vec2 along = vec2(falling - rising, falling + rising);
    float strength = smoothstep(0.04, 0.12, length(along));
    vec2 reach = clamp(along / (min(abs(along.x), abs(along.y)) + 0.02), -2.0, 2.0) * texel * strength;
    gl_FragColor = 0.25 * (texture(m_Source, uv - 0.6 * reach) + texture(m_Source, uv - 0.2 * reach)
                         + texture(m_Source, uv + 0.2 * reach) + texture(m_Source, uv + 0.6 * reach));
}
