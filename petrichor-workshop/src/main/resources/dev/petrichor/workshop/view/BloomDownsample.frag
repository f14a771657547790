#import "Common/ShaderLib/GLSLCompat.glsllib"

// Halves a picture. The first step keeps only what is bright enough to bloom, and puts the root of luminance in alpha.

uniform sampler2D m_Source;

in vec2 uv;

vec4 tap(vec2 at) {
    vec4 value = texture(m_Source, at);
    #ifdef FIRST
        vec3 light = any(isnan(value.rgb)) ? vec3(0.0) : clamp(value.rgb, 0.0, 12.0);
        float peak = max(light.r, max(light.g, light.b));
        value = vec4(light * smoothstep(0.9, 3.0, peak), sqrt(min(dot(light, vec3(0.21, 0.72, 0.07)), 1.0)));
    #endif
    return value;
}

void main() {
    vec2 reach = 0.5 * vec2(dFdx(uv.x), dFdy(uv.y));
    vec2 mirrored = vec2(reach.x, -reach.y);
    gl_FragColor = (2.0 * tap(uv) + tap(uv + reach) + tap(uv - reach) + tap(uv + mirrored) + tap(uv - mirrored)) / 6.0;
}
