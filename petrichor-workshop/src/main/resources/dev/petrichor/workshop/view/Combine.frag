#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/view/FogAndExposure.glsllib"
#import "dev/petrichor/workshop/view/Depth.glsllib"
#import "dev/petrichor/workshop/view/OcclusionMap.glsllib"
#import "Petrichor/OutdoorFog.glsllib"

// Each layer is the one before with one more light, so a difference is that light alone, and only it is shadowed.

uniform sampler2D m_Lamplit;
uniform sampler2D m_Skylit;
uniform sampler2D m_Sunlit;
uniform sampler2D m_Occlusion;
uniform sampler2DShadow m_SunShadows;
uniform mat4 m_SunViews[2];
uniform vec2 m_TexelLengths;

in vec2 uv;

float openness(vec3 here, vec3 normal) {
    ivec2 size = textureSize(m_Occlusion, 0);
    ivec2 corner = ivec2(uv * vec2(size));
    vec4 own = vec4(0.0, -here.z, normal.xy);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec4 there = texelFetch(m_Occlusion, min(corner + ivec2(i & 1, i >> 1), size - 1), 0);
        sum += vec2(there.x, 1.0) * likeness(own, there);
    }
    return sum.x / sum.y;
}

// 0 in the middle of a cascade's tile and 1 at its edge. The atlas has the two side by side.
float rim(vec3 at, float middle) {
    return max(abs(at.x - middle) * 4.0, abs(at.y - 0.5) * 2.0);
}

float sunInView(vec3 position, vec3 normal) {
    vec3 near = (m_SunViews[0] * vec4(position + normal * 2.2 * m_TexelLengths.x, 1.0)).xyz;
    vec3 far = (m_SunViews[1] * vec4(position + normal * 2.2 * m_TexelLengths.y, 1.0)).xyz;
    vec3 at = rim(near, 0.25) < 0.98 ? near : far;
    vec2 texel = 1.0 / vec2(textureSize(m_SunShadows, 0));
    float lit = texture(m_SunShadows, at + vec3(texel * vec2(1.0, 0.4), 0.0))
              + texture(m_SunShadows, at + vec3(texel * vec2(-0.4, 1.0), 0.0))
              + texture(m_SunShadows, at + vec3(texel * vec2(-1.0, -0.4), 0.0))
              + texture(m_SunShadows, at + vec3(texel * vec2(0.4, -1.0), 0.0));
    return mix(lit / 4.0, 1.0, smoothstep(0.9, 0.99, rim(far, 0.75)));
}

// A level's own fault, such as a normal of no length, must not spread through the bloom.
vec3 layer(sampler2D source, ivec2 pixel) {
    vec3 light = texelFetch(source, pixel, 0).rgb;
    return any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 200.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    if (texelFetch(m_Depth, pixel, 0).r == 1.0) {
        gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0);
        return;
    }
    vec3 here = viewPosition(pixel);
    vec3 normal = viewNormal(pixel, here);
    vec3 lamplit = layer(m_Lamplit, pixel);
    vec3 skylit = layer(m_Skylit, pixel);
    float open = openness(here, normal);
    // Light that has bounced is warmer than the sky.
    vec3 colour = mix(lamplit, skylit, open * mix(vec3(1.1, 1.0, 0.87), vec3(1.0), smoothstep(0.15, 0.6, open)));
    #ifdef HAS_SUN
        vec3 position = (m_ViewToWorld * vec4(here, 1.0)).xyz;
        colour += max(layer(m_Sunlit, pixel) - skylit, 0.0) * sunInView(position, mat3(m_ViewToWorld) * normal);
    #endif
    vec4 fog = petrichor_outdoorFog(mat3(m_ViewToWorld) * here * FOG_PATH);
    // Air down in a yard is as shaded as its walls; far away it is the horizon's colour.
    float shade = mix(0.2 + 0.6 * open, 1.0, max(fog.a, smoothstep(60.0, 250.0, length(here))));
    gl_FragColor = vec4(colour * (1.0 - fog.a) + fog.rgb * shade, 1.0);
}
