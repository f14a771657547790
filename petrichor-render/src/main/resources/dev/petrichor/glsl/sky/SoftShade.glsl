// The soft shade of an overcast sky, which stands in for the sun's shadows as they fade.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/shelter/SkyOcclusion.glsl"
#import "dev/petrichor/glsl/sky/Sky.glsl"

// The share of its light that is left to something at this offset from the camera.
float petrichor_overcastLight(vec3 offset) {
    float kept = 1.0;
    if (petrichorSky_hasShelter * petrichorSky_softShade > 0.0) {
        float chance = petrichor_dither(gl_FragCoord.xy);
        kept -= petrichorSky_softShade * petrichor_skyOcclusion(g_PetrichorAtlas, petrichor_eye + offset, petrichorFrame_unitsPerMetre, chance);
    }
    return max(kept, 0.0);
}
