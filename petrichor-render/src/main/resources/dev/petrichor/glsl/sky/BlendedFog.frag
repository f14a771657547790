// The fog alone, premultiplied, to blend over a picture that is not multisampled. The sky has brought its own.
#import "dev/petrichor/glsl/common/SceneSamples.glsl"
#import "dev/petrichor/glsl/sky/Outdoors.glsl"

in vec2 share;
out vec4 fragColor;

void main() {
    float depth = sampleOf(g_SceneDepth, share, 0).r;
    fragColor = depth < 1.0 ? petrichor_outdoorFog(offsetAt(share, depth)) : vec4(0.0);
}
