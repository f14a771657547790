#import "dev/petrichor/glsl/common/SceneSamples.glsl"
#import "dev/petrichor/glsl/sky/Outdoors.glsl"
#import "dev/petrichor/glsl/sky/SoftShade.glsl"

in vec2 share;
out vec4 fragColor;

// Each sample has its own fog, or silhouettes would have a rim. The sky has brought its own.
void main() {
    vec4 sum = vec4(0.0);
    // The shade is smooth, so the samples of one surface share it.
    float kept = 1.0;
    vec3 shaded = vec3(1e18);
    for (int i = 0; i < SAMPLES; i++) {
        vec4 colour = sampleOf(g_SceneColor, share, i);
        float depth = sampleOf(g_SceneDepth, share, i).r;
        vec3 offset = offsetAt(share, depth);
        float inAir = shareInAir(offset);
        if (depth < 1.0 || inAir < 1.0) {
            if (distance(shaded, offset) > 0.05 * length(offset)) {
                kept = petrichor_overcastLight(offset * inAir, share);
                shaded = offset;
            }
            vec4 fog = petrichor_outdoorFog(offset * inAir);
            colour.rgb = colour.rgb * kept * (1.0 - fog.a) + fog.rgb;
        }
        sum += colour;
    }
    fragColor = sum / float(SAMPLES);
}
