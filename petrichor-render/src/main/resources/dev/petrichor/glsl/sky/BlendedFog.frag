// The fog and the soft shade, premultiplied, to blend over a picture by one depth for each pixel. The sky has brought its own.
#import "dev/petrichor/glsl/common/SceneSamples.glsl"
#import "dev/petrichor/glsl/sky/Outdoors.glsl"
#import "dev/petrichor/glsl/sky/SoftShade.glsl"

in vec2 share;
out vec4 fragColor;

void main() {
    float depth = sampleOf(g_SceneDepth, share, 0).r;
    fragColor = vec4(0.0);
    if (depth < 1.0) {
        vec3 offset = offsetAt(share, depth);
        vec4 fog = petrichor_outdoorFog(offset);
        fragColor = vec4(fog.rgb, 1.0 - petrichor_overcastLight(offset, share) * (1.0 - fog.a));
    }
}
