// What the sky's shaders share, and the sky behind the clouds. Needs Noise.glsl. All the numbers are tuned by eye.
// Places are in metres from the viewer, and directions are unit vectors.

// Written by Daylight.
struct PetrichorDaylight {
    vec4 zenith;   // of a clear sky, and the cloud cover over the viewer
    vec4 horizon;  // of a clear sky, and the precipitation at the viewer
    vec4 glow;     // of a clear sky, and the weather's light at the viewer
    vec4 tint;     // of an overcast sky at this hour, and the weather's light under the hardest fall
    vec4 onClouds; // sunlight or moonlight, and what a metre of the hardest fall scatters
    vec4 flash;    // the light of lightning, and the optical depth of the mist around the viewer
    vec4 toSun;    // and 1 by day
    vec4 toLight;  // the sun or the moon
};

// Written by CloudMap.
struct PetrichorCloudMap {
    vec4 place; // the viewer in the map, its size for a metre, and the share of the later moment
    vec4 drift; // the viewer among the drifting shapes, in metres, and the wind
};

const float PETRICHOR_CLOUD_BASE = 650.0;
const float PETRICHOR_CLOUD_TILE = 7680.0;

// Cloud cover and precipitation at a place.
vec2 petrichor_weatherAt(sampler2D map, PetrichorCloudMap clouds, vec2 place) {
    place *= min(1.0, 11000.0 / max(length(place), 1.0));
    vec4 moments = textureLod(map, clouds.place.xy + place * clouds.place.z, 0.0);
    return mix(moments.rg, moments.ba, clouds.place.w);
}

float petrichor_overcast(float cover) {
    return smoothstep(0.3, 0.85, cover);
}

// The classification's light, eased.
float petrichor_weatherLight(PetrichorDaylight day, vec2 weather) {
    float falling = mix(day.tint.w * 0.333 + 0.66, day.tint.w, weather.y);
    return mix(1.0 - 0.12 * weather.x, falling, smoothstep(0.0, 0.15, weather.y));
}

vec3 petrichor_gradient(PetrichorDaylight day, vec3 zenith, vec3 horizon, vec3 glow, vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    float sunward = 0.5 + 0.5 * dot(direction, day.toSun.xyz);
    return mix(zenith, horizon, low * low * low * low) + glow * sunward * sunward * sunward;
}

vec3 petrichor_clearSky(PetrichorDaylight day, vec3 direction) {
    // A low sun's glow hugs the horizon.
    float low = 1.0 - smoothstep(0.1, 0.45, day.toSun.y);
    vec3 glow = day.glow.rgb * mix(1.0, exp(-5.5 * max(direction.y, 0.0)), low);
    glow *= 1.0 + low * vec3(1.2, 2.2, 3.0) * pow(max(dot(direction, day.toSun.xyz), 0.0), 14.0);
    return petrichor_gradient(day, day.zenith.rgb, day.horizon.rgb, glow, direction);
}

// The light that comes through a full cover of cloud, before the weather dims it.
vec3 petrichor_greySky(PetrichorDaylight day, vec3 direction) {
    return day.tint.rgb
        * petrichor_gradient(day, vec3(0.72, 0.83, 1.0), vec3(0.46, 0.54, 0.64), vec3(0.75, 0.75, 0.72), direction);
}

// The sun, the moon and the stars. pixel: the angle that one covers. square: for a world of blocks.
vec3 petrichor_heavenlyBodies(PetrichorDaylight day, vec3 direction, float pixel, bool square) {
    // In the frame that turns with the sky, the sun is along Z and the moon opposite.
    vec3 pole = vec3(0.0, 0.6748, -0.738);
    vec3 turned = vec3(dot(direction, cross(pole, day.toSun.xyz)), dot(direction, pole), dot(direction, day.toSun.xyz));
    float off = square ? 0.5 * max(abs(turned.x), abs(turned.y)) : length(turned.xy);
    float disc = 1.0 - smoothstep(0.019 - pixel, 0.019 + pixel, off);
    float halo = exp(-7.0 * length(turned.xy));
    float night = 1.0 - smoothstep(0.0, 0.03, day.toSun.w);
    vec3 body = day.onClouds.rgb * (28.0 * disc + 0.7 * halo) * step(-0.1, day.toSun.y);
    if (turned.z < 0.0) {
        float seas = square ? petrichor_hash(ivec3(floor(turned.xy * 105.0), 0)).x : petrichor_noise(turned.xy * 110.0).x;
        body = vec3(0.8, 0.86, 1.0) * (disc * (0.45 + 0.45 * seas) + 0.025 * halo * night) * (1.0 - 0.7 * day.toSun.w);
    }
    if (night > 0.0) {
        vec3 chance = petrichor_hash(ivec3(floor(turned * 60.0)));
        float away = distance(turned, normalize(floor(turned * 60.0) + 0.3 + 0.4 * chance));
        float size = max(0.0008, 0.7 * pixel);
        float brightness = 0.6 * pow(fract(chance.x * 256.0), 30.0) * pow(0.0008 / size, 1.5);
        body += mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), chance.y)
            * brightness * exp(-away * away / (size * size)) * night * (1.0 - disc);
    }
    return body * smoothstep(0.001, 0.02, direction.y);
}

// The underside of a rain cloud. thickness: about 0 to 1. relief: how far it faces the light, around 0.
vec3 petrichor_heavyCloud(PetrichorDaylight day, vec2 weather, vec3 direction, float thickness, float relief) {
    // Beside a bright sky, the eye finds a storm darker than it does from beneath.
    float contrast = 1.0 - 0.5 * weather.y * (1.0 - petrichor_overcast(day.zenith.w));
    float through = mix(0.98, 0.3, smoothstep(0.1, 0.9, thickness)) + relief;
    return petrichor_greySky(day, direction) * petrichor_weatherLight(day, weather) * through * contrast;
}
