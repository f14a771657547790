// Hands the picture on with the depth of the solid scene and its water, after an engine's filters have dropped that.
#import "dev/petrichor/glsl/common/SceneSamples.glsl"

in vec2 share;
out vec4 fragColor;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        sum += sampleOf(g_SceneColor, share, i);
    }
    fragColor = sum / float(SAMPLES);
    float depth = sampleOf(g_SceneDepth, share, 0).r;
    // Depth falls short of the horizon's by the inverse of the distance.
    float horizon = 0.5 - 0.5 * petrichorCamera_projection[2].z;
    gl_FragDepth = horizon + (depth - horizon) / shareInAir(offsetAt(share, depth));
}
