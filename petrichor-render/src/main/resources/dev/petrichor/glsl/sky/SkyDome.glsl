// The whole sky in one direction. With PETRICHOR_BLOCKY defined, its clouds are boxes.
#import "dev/petrichor/glsl/common/Noise.glsl"
#import "dev/petrichor/glsl/sky/Air.glsl"
#import "dev/petrichor/glsl/sky/Clouds.glsl"
#import "dev/petrichor/glsl/sky/BlockClouds.glsl"

// The sun, the moon and the stars. pixel: the angle that one covers. square: for a world of blocks.
vec3 petrichor_heavenlyBodies(vec3 direction, float pixel, bool square) {
    // In the frame that turns with the sky, the sun is along Z and the moon opposite.
    vec3 east = normalize(cross(petrichorSky_pole, petrichorSky_toSun));
    vec3 turned = vec3(dot(direction, east), dot(direction, cross(petrichorSky_toSun, east)), dot(direction, petrichorSky_toSun));
    float off = square ? 0.5 * max(abs(turned.x), abs(turned.y)) : length(turned.xy);
    float disc = 1.0 - smoothstep(0.019 - pixel, 0.019 + pixel, off);
    float halo = exp(-7.0 * length(turned.xy));
    float night = 1.0 - smoothstep(0.0, 0.03, petrichorSky_day);
    vec3 body = petrichorSky_onClouds * (28.0 * disc + 0.7 * halo) * step(-0.1, petrichorSky_toSun.y);
    if (turned.z < 0.0) {
        float seas = square ? petrichor_hash(ivec3(floor(turned.xy * 105.0), 0)).x : petrichor_noise(turned.xy * 110.0).x;
        body = vec3(0.8, 0.86, 1.0) * (disc * (0.45 + 0.45 * seas) + 0.025 * halo * night) * (1.0 - 0.7 * petrichorSky_day);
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

// pixel: the angle that one covers.
vec3 petrichor_skyDome(vec3 direction, float pixel, int steps) {
    vec3 up = normalize(vec3(direction.x, max(direction.y, 1e-3), direction.z));
#ifdef PETRICHOR_BLOCKY
    vec3 behind = petrichor_heavenlyBodies(up, pixel, true);
    vec4 cloud = petrichor_blockClouds(up);
    float metres = min(petrichor_blockCloudDistance(up), 12000.0);
#else
    vec3 behind = petrichor_heavenlyBodies(up, pixel, false);
    vec4 cloud = petrichor_clouds(up, pixel, steps);
    float metres = petrichor_cloudDistance(up);
#endif
    // A flash lights the clouds from within, so the thin parts, which are the bright ones, glow most.
    float thin = dot(cloud.rgb, vec3(1.0)) / dot(petrichor_greySky(up), vec3(0.3));
    float nearStrike = exp(-3.2 * distance(up, petrichorSky_toStrike));
    cloud.rgb += petrichorSky_flash * min(thin * thin, 3.0) * (0.1 + 2.6 * nearStrike * nearStrike + 0.6 * nearStrike);
    float gap = 1.0 - cloud.a;
    // In a clear spell the haze is already in the gradient, and the sun shines through it.
    vec3 sky = cloud.rgb + gap * petrichor_clearSky(up);
    // From inside the rain, the clouds overhead should still show. From outside, its shafts should reach them.
    float thinning = mix(1.0, 0.1, sqrt(smoothstep(0.0, 0.3, up.y)) * smoothstep(0.35, 0.7, petrichorSky_cloudCover));
    vec4 air = petrichor_air(up, metres, thinning);
    float hazy = mix(1.0 - smoothstep(0.0, 0.3, up.y), 1.0, max(max(cloud.a, petrichor_overcast(petrichorSky_cloudCover)), smoothstep(0.2, 0.5, air.a)));
    sky = mix(sky, sky * (1.0 - air.a) + air.rgb, hazy);
    // At the horizon there is only air, as there is over the farthest land. Below lies a backdrop, darker downward.
    sky = mix(air.rgb / air.a, sky, smoothstep(0.0, 0.05, direction.y)) + gap * gap * behind * (1.0 - air.a);
    // The shafts of showers and the sun's glow end just below it, or they would hang down as bands.
    sky = mix(sky, petrichor_airColor(vec3(0.0)), smoothstep(0.0, 0.14, -direction.y));
    float down = max(-direction.y, 0.0);
    vec4 low = petrichor_lowFog(direction, 3000.0);
    return low.rgb + (1.0 - low.a) * sky / (1.0 + 3.0 * down * down / (0.25 + down));
}
