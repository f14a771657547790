// The shadows of the clouds that the sky draws. All the numbers are tuned by eye.
#import "dev/petrichor/glsl/sky/Sky.glsl"

// How much cloud stands between the sun and a point, from 0 to 1. place: the metres from the viewer. height: in metres.
float petrichor_cloudBeforeSun(vec2 place, float height) {
    place += petrichorSky_toLight.xz * max(PETRICHOR_CLOUD_BASE - height, 0.0) / max(petrichorSky_toLight.y, 0.25);
    vec2 weather = petrichor_weatherAt(place);
    vec2 base = (place + petrichorSky_drift) / PETRICHOR_CLOUD_TILE;
    float shape = textureLod(g_PetrichorCloudShapes, base, 0.0).r + 0.16 * (textureLod(g_PetrichorCloudShapes, base * 3.0, 0.0).g - 0.5);
    return smoothstep(0.0, 0.05, shape - petrichor_cloudThreshold(weather));
}
