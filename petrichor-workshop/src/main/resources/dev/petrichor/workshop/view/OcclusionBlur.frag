#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/view/OcclusionMap.glsllib"

uniform sampler2D m_Source;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(m_Source, 0) - 1;
    vec4 here = texelFetch(m_Source, pixel, 0);
    // At the border the window slides inward, so that it still holds the whole pattern.
    ivec2 corner = max(min(pixel - 1, last - 3), 0);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        vec4 there = texelFetch(m_Source, min(corner + ivec2(i & 3, i >> 2), last), 0);
        sum += vec2(there.x, 1.0) * likeness(here, there);
    }
    gl_FragColor = vec4(sum.x / sum.y, here.yzw);
}
