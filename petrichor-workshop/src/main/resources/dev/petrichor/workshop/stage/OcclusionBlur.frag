#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/stage/OcclusionMap.glsllib"

uniform sampler2D m_Source;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(m_Source, 0) - 1;
    vec4 here = texelFetch(m_Source, pixel, 0);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        vec4 there = texelFetch(m_Source, clamp(pixel + ivec2(i & 3, i >> 2) - 1, ivec2(0), last), 0);
        sum += vec2(there.x, 1.0) * likeness(here, there);
    }
    gl_FragColor = vec4(sum.x / sum.y, here.yzw);
}
