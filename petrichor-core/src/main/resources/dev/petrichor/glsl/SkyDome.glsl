// The whole sky in one direction. Needs Air.glsl, and Clouds.glsl or, with PETRICHOR_BLOCKY defined, BlockClouds.glsl.

// pixel: the angle that one covers. toStrike: toward where a bolt leaves the clouds.
vec3 petrichor_skyDome(
    sampler2D map, sampler2D shapes, PetrichorDaylight day, PetrichorCloudMap clouds, vec3 direction, float pixel,
    vec3 toStrike, int steps
) {
    vec3 up = normalize(vec3(direction.x, max(direction.y, 1e-3), direction.z));
#ifdef PETRICHOR_BLOCKY
    vec3 behind = petrichor_heavenlyBodies(day, up, pixel, true);
    vec4 cloud = petrichor_blockClouds(map, shapes, day, clouds, up);
    float metres = min(petrichor_blockCloudDistance(up), 12000.0);
#else
    vec3 behind = petrichor_heavenlyBodies(day, up, pixel, false);
    vec4 cloud = petrichor_clouds(map, shapes, day, clouds, up, pixel, steps);
    float metres = petrichor_cloudDistance(up);
#endif
    // A flash lights the clouds from within, so the thin parts, which are the bright ones, glow most.
    float thin = dot(cloud.rgb, vec3(1.0)) / dot(petrichor_greySky(day, up), vec3(0.3));
    float nearStrike = exp(-3.2 * distance(up, toStrike));
    cloud.rgb += day.flash.rgb * min(thin * thin, 3.0) * (0.1 + 2.6 * nearStrike * nearStrike + 0.6 * nearStrike);
    float gap = 1.0 - cloud.a;
    // In a clear spell the haze is already in the gradient, and the sun shines through it.
    vec3 sky = cloud.rgb + gap * petrichor_clearSky(day, up);
    // From inside the rain, the clouds overhead should still show. From outside, its shafts should reach them.
    float thinning = mix(1.0, 0.1, sqrt(smoothstep(0.0, 0.3, up.y)) * smoothstep(0.35, 0.7, day.zenith.w));
    vec4 air = petrichor_air(map, shapes, day, clouds, up, metres, thinning);
    float hazy = mix(1.0 - smoothstep(0.0, 0.3, up.y), 1.0, max(max(cloud.a, petrichor_overcast(day.zenith.w)), smoothstep(0.2, 0.5, air.a)));
    sky = mix(sky, sky * (1.0 - air.a) + air.rgb, hazy);
    // At the horizon there is only air, as there is over the farthest land. Below lies a backdrop, darker downward.
    sky = mix(air.rgb / air.a, sky, smoothstep(0.0, 0.05, direction.y)) + gap * gap * behind * (1.0 - air.a);
    sky = mix(sky, petrichor_airColor(day, up), smoothstep(0.0, 0.4, -direction.y));
    return sky * mix(1.0, 0.3, smoothstep(0.0, 0.45, -direction.y));
}
