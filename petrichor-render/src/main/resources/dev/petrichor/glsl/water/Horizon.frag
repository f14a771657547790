// What each mirrored ray meets.
#import "dev/petrichor/glsl/water/MirrorRay.glsl"

in vec2 share;
out vec4 fragColor;

void main() {
    MirrorRay ray = mirrorRay(share);
    fragColor = petrichor_findHorizon(g_PetrichorAtlas, inSkyline(ray.start), ray.ahead, ray.slope, int(petrichorMirror_horizonSteps));
}
