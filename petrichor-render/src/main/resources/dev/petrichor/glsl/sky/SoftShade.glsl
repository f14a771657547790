// The soft shade of an overcast sky, which stands in for the sun's shadows as they fade.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/common/SceneSamples.glsl"
#import "dev/petrichor/glsl/shelter/SkyOcclusion.glsl"
#import "dev/petrichor/glsl/sky/Sky.glsl"

// How level the scene is at a place on the screen, by the neighbour above or below that is not across an edge.
float petrichor_levelAt(vec2 screen) {
    vec2 apart = vec2(0.0, 2.0 / petrichorCamera_viewport.w);
    vec3 depths = vec3(sampleOf(g_SceneDepth, screen, 0).r, sampleOf(g_SceneDepth, min(screen + apart, 0.9999), 0).r, sampleOf(g_SceneDepth, max(screen - apart, 0.0), 0).r);
    bool above = abs(depths.y - depths.x) < abs(depths.z - depths.x);
    vec3 along = offsetAt(above ? screen + apart : screen - apart, above ? depths.y : depths.z) - offsetAt(screen, depths.x);
    return petrichor_ramp(0.8, 0.5, abs(along.y) / max(length(along), 1e-12));
}

// The share of its light that is left to something at this offset from the camera, and this place on the screen.
float petrichor_overcastLight(vec3 offset, vec2 screen) {
    float kept = 1.0;
    if (petrichorSky_hasShelter * petrichorSky_softShade > 0.0) {
        float chance = petrichor_dither(gl_FragCoord.xy);
        vec2 hidden = petrichor_skyOcclusion(g_PetrichorAtlas, petrichor_eye + offset, petrichorFrame_unitsPerMetre, chance);
        // The few reads that find a low roof would stipple a wall under its eaves.
        if (hidden.y > 0.0) {
            hidden.x += hidden.y * petrichor_levelAt(screen);
        }
        kept -= petrichorSky_softShade * min(hidden.x, 1.2);
    }
    return max(kept, 0.0);
}
