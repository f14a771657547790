#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/view/Depth.glsllib"
#import "dev/petrichor/workshop/view/OcclusionMap.glsllib"

// Finishes the occlusion map: melts the separate shadows of the sky's maps together along each surface, and darkens the
// creases that are too small for them, after McGuire et al., "The Alchemy Screen-Space Ambient Obscurance Algorithm".

const int TAPS = 12;
const mat2 GOLDEN_TURN = mat2(-0.73737, 0.67549, -0.67549, -0.73737);
// Stands in for light that bounces, so that a closed room can still be read. Tuned by eye.
const float BOUNCE = 0.1;

uniform sampler2D m_Source;
uniform float m_Reach;
uniform int m_Supersampling;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 size = textureSize(m_Source, 0);
    vec4 own = texelFetch(m_Source, cell, 0);
    vec3 here = viewPosition(cell * m_Supersampling);
    vec3 normal = viewNormal(cell * m_Supersampling, here);
    vec3 jitter = scatter(cell);
    vec2 spin = jitter.xy;
    float radius = min(m_Reach / halfHeight(-here.z), 0.16) * float(size.y);
    vec2 sky = vec2(own.x, 1.0) * 0.1;
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float share = (float(i) + jitter.z) / float(TAPS);
        ivec2 tap = clamp(cell + ivec2(spin * (1.5 + radius * share * share)), ivec2(0), size - 1);
        vec3 toward = viewPosition(tap * m_Supersampling) - here;
        float gap = length(toward) + 1e-6;
        float rise = dot(toward, normal) / gap;
        hidden += max(rise - 0.12, 0.0) * (1.0 - smoothstep(0.5, 1.6, gap / m_Reach));
        vec4 there = texelFetch(m_Source, tap, 0);
        float flush = max(0.0, 1.0 - 6.0 * abs(rise)) * max(0.0, 1.0 - 3.0 * length(own.zw - there.zw));
        sky += vec2(there.x, 1.0) * flush * share * (1.0 - smoothstep(2.0, 4.0, gap / m_Reach));
        spin = GOLDEN_TURN * spin;
    }
    gl_FragColor = vec4(mix(BOUNCE, 1.0, pow(sky.x / sky.y, 0.9)) * max(1.0 - 3.0 * hidden / float(TAPS), 0.25), own.yzw);
}
