// Copies the traced rays into the water target. Places where water can lie spread over those where none can, so that
// a character has no fringe. With SMEARED they are drawn out up and down, the more the farther their ray went.
#import "dev/petrichor/glsl/water/Reflection.glsl"
#import "dev/petrichor/glsl/generated/Reflections.glsl"

uniform sampler2D g_Traced;

in vec2 share;

out vec4 fragColor;

vec4 tracedAt(vec2 texel) {
    return texelFetch(g_Traced, ivec2(clamp(texel, vec2(0.0), petrichorReflections_size - 0.5)), 0);
}

vec4 weighted(vec2 texel, float weight) {
    vec4 traced = tracedAt(texel);
    return vec4(petrichor_unpackLight(traced.rgb), 1.0) * weight * (traced.a > 0.0 ? 1.0 : 0.001);
}

void main() {
    vec2 texel = share * petrichorReflections_size;
#ifdef SMEARED
    const int TAPS = 16;
    float radius = max(tracedAt(texel).a, tracedAt(texel - vec2(0.0, 2.0)).a) * PETRICHOR_WIDEST_SMEAR * petrichorReflections_size.y + 1.0;
    float jitter = fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25))) + 0.125;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < TAPS; i++) {
        float along = 2.0 * (float(i) + jitter) / float(TAPS) - 1.0;
        sum += weighted(texel + radius * along * petrichorReflections_up + vec2(float(i % 3 - 1), 0.0), 1.0 - along * along);
    }
#else
    vec4 sum = weighted(texel, 4.0)
        + weighted(texel + vec2(1.0, 0.0), 1.0) + weighted(texel - vec2(1.0, 0.0), 1.0)
        + weighted(texel + vec2(0.0, 1.0), 1.0) + weighted(texel - vec2(0.0, 1.0), 1.0);
#endif
    fragColor = vec4(petrichor_packLight(sum.rgb / sum.a), 1.0);
}
