// What the sky's shaders share, and the sky behind the clouds.  All the numbers are tuned by eye.
// Places are in metres from the viewer, and directions are unit vectors.
#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Sky.glsl"
#import "dev/petrichor/glsl/generated/CloudMap.glsl"
#import "dev/petrichor/glsl/generated/CloudNoise.glsl"

uniform sampler2D g_PetrichorCloudMap;
uniform sampler2D g_PetrichorCloudShapes;

const float PETRICHOR_CLOUD_BASE = 650.0;

// Cloud cover and precipitation at a place.
vec2 petrichor_weatherAt(vec2 place) {
    place *= min(1.0, 11000.0 / max(length(place), 1.0));
    vec4 moments = textureLod(g_PetrichorCloudMap, petrichorSky_mapPlace + place * (1.0 / (PETRICHOR_CLOUD_MAP_SPACING * float(PETRICHOR_CLOUD_MAP_SIDE))), 0.0);
    return mix(moments.rg, moments.ba, petrichorSky_mapPhase);
}

float petrichor_overcast(float cover) {
    return smoothstep(0.3, 0.85, cover);
}

// The height of the shapes from which there is cloud. Its sides hide more of the sky than its base does, so the base is a
// little smaller than the cover.
float petrichor_cloudThreshold(vec2 weather) {
    return 1.0 - weather.x * (0.92 + 0.45 * weather.x * weather.x * weather.x) - 0.3 * weather.y;
}

// The classification's light, eased.
float petrichor_weatherLight(vec2 weather) {
    float falling = mix(petrichorSky_leastLight * 0.333 + 0.66, petrichorSky_leastLight, weather.y);
    return mix(1.0 - 0.12 * weather.x, falling, smoothstep(0.0, 0.15, weather.y));
}

vec3 petrichor_gradient(vec3 zenith, vec3 horizon, vec3 glow, vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    float sunward = 0.5 + 0.5 * dot(direction, petrichorSky_toSun);
    return mix(zenith, horizon, low * low * low * low) + glow * sunward * sunward * sunward;
}

vec3 petrichor_clearSky(vec3 direction) {
    // A low sun's glow hugs the horizon.
    float low = 1.0 - smoothstep(0.1, 0.45, petrichorSky_toSun.y);
    vec3 glow = petrichorSky_clearGlow * mix(1.0, exp(-5.5 * max(direction.y, 0.0)), low);
    glow *= 1.0 + low * vec3(1.2, 2.2, 3.0) * pow(max(dot(direction, petrichorSky_toSun), 0.0), 14.0);
    return petrichor_gradient(petrichorSky_clearZenith, petrichorSky_clearHorizon, glow, direction);
}

// The light that comes through a full cover of cloud, before the weather dims it.
vec3 petrichor_greySky(vec3 direction) {
    return petrichorSky_tint
        * petrichor_gradient(vec3(0.72, 0.83, 1.0), vec3(0.46, 0.54, 0.64), vec3(0.75, 0.75, 0.72), direction);
}

// The underside of a rain cloud. thickness: about 0 to 1. relief: how far it faces the light, around 0.
vec3 petrichor_heavyCloud(vec2 weather, vec3 direction, float thickness, float relief) {
    // Beside a bright sky, the eye finds a storm darker than it does from beneath.
    float contrast = 1.0 - 0.5 * weather.y * (1.0 - petrichor_overcast(petrichorSky_cloudCover));
    float through = mix(0.98, 0.3, smoothstep(0.1, 0.9, thickness)) + relief;
    return petrichor_greySky(direction) * petrichor_weatherLight(weather) * through * contrast;
}
