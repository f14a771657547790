#import "Common/ShaderLib/GLSLCompat.glsllib"

// From light to sRGB. Each sample is tone mapped before the mean is taken, so that a bright edge is smooth too.

uniform sampler2D m_Source;
uniform sampler2D m_Bloom;
uniform sampler2D m_Exposure;
uniform int m_Supersampling;

in vec2 uv;

// Narkowicz's fit of the ACES curve, with a lighter toe so that shade keeps its detail.
vec3 film(vec3 light) {
    // The curve adds saturation, which this takes back.
    light = mix(light, vec3(dot(light, vec3(0.21, 0.72, 0.07))), 0.1);
    return clamp(light * (2.51 * light + 0.09) / (light * (2.43 * light + 0.72) + 0.16), 0.0, 1.0);
}

vec3 toSrgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
    float vignette = 1.0 - 0.5 * dot(uv - 0.5, uv - 0.5);
    float exposure = texelFetch(m_Exposure, ivec2(0), 0).r * vignette;
    vec3 bloom = 0.075 * texture(m_Bloom, uv).rgb;
    ivec2 corner = ivec2(gl_FragCoord.xy) * m_Supersampling;
    int samples = m_Supersampling * m_Supersampling;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        vec3 light = texelFetch(m_Source, corner + ivec2(i % m_Supersampling, i / m_Supersampling), 0).rgb;
        sum += film((clamp(light, 0.0, 200.0) + bloom) * exposure);
    }
    // Jimenez's interleaved gradient noise hides the bands in a grey sky.
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    gl_FragColor = vec4(toSrgb(sum / float(samples)) + dither / 255.0, 1.0);
}
