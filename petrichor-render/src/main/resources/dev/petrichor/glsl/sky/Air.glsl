// Haze, rain fog and the veil under a distant shower. All the numbers are tuned by eye.
#import "dev/petrichor/glsl/sky/Sky.glsl"

// The colour of the air around the viewer, toward the horizon under a direction.
vec3 petrichor_airColor(vec3 direction) {
    vec3 level = vec3(direction.x, 0.0, direction.z);
    return mix(petrichor_clearSky(level), petrichor_greySky(level), petrichor_overcast(petrichorSky_cloudCover)) * petrichorSky_light
        + 0.3 * petrichorSky_flash;
}

// What the air adds along a ray of this many metres, and the share of what lies behind that it hides.
// The weather is taken at fixed distances, so the veil hangs in vertical shafts and shows no bands.
// thinning: 1 for all of the rain, and less to let the clouds show through it.
vec4 petrichor_air(vec3 direction, float metres, float thinning) {
    vec3 level = vec3(direction.x, 0.0, direction.z);
    vec3 clear = petrichor_clearSky(level);
    vec3 grey = petrichor_greySky(level);
    float overcastHere = petrichor_overcast(petrichorSky_cloudCover);

    // Spray and mist give a street its depth. They start a few metres out, or they would grey the inside of a room.
    float far = 160.0;
    float depth = thinning * petrichorSky_mist * (1.0 - exp(-metres * metres / (metres + 25.0) / 42.0));
    depth += min(metres, far) * (0.00007 + 0.00016 * overcastHere + thinning * petrichorSky_fallHaze * petrichorSky_intensity);
    float seen = exp(-depth);
    vec3 added = petrichor_airColor(direction) * (1.0 - seen);
    // Up to nine steps. A loop that counted them would be unrolled, and llvmpipe would then run all nine.
    while (far < min(metres, 12000.0) && seen > 0.004) {
        float near = far;
        far *= 1.62;
        vec2 place = direction.xz * 0.5 * (near + far);
        vec2 weather = petrichor_weatherAt(place);
        // The wind carries a shaft's foot away from its cloud.
        vec2 source = place + petrichorSky_wind * 0.07 * direction.y * near;
        float shaft = textureLod(g_PetrichorCloudShapes, (source + petrichorSky_drift) * 2.0 / PETRICHOR_CLOUD_TILE, 0.5).r;
        float fall = weather.y * mix(1.0, 0.15 + 2.5 * shaft * shaft, smoothstep(300.0, 1200.0, near));
        float overcast = petrichor_overcast(weather.x);
        float hidden = 1.0 - exp(-(min(metres, far) - near) * (0.00007 + 0.00016 * overcast + thinning * petrichorSky_fallHaze * fall));
        float contrast = 1.0 - 0.72 * overcast * (1.0 - overcastHere);
        vec3 colour = mix(clear, grey, overcast) * petrichor_weatherLight(weather) * contrast + 0.3 * petrichorSky_flash;
        added += seen * hidden * colour;
        seen *= 1.0 - hidden;
    }
    return vec4(added, 1.0 - seen);
}

// The metres of full fog above a point that lies so far under its top, through which it thickens.
float petrichor_fogOver(float under) {
    float within = clamp(under - 3.5, 0.0, 5.5);
    return within * within / 11.0 + max(under - 9.0, 0.0);
}

// What a layer of fog adds along a ray of this many metres, and the share that it hides.
vec4 petrichor_lowFog(vec3 direction, float metres) {
    float start = petrichorSky_fogAbove;
    float rise = direction.y * metres;
    float share = abs(rise) < 0.5
        ? clamp((start - 0.5 * rise - 3.5) / 5.5, 0.0, 1.0)
        : (petrichor_fogOver(start) - petrichor_fogOver(start - rise)) / rise;
    // It drifts past in banks.
    vec2 place = (direction.xz * min(metres, 40.0) + petrichorSky_drift) * 24.0 / PETRICHOR_CLOUD_TILE;
    float depth = petrichorSky_fogDensity * metres * share * (0.7 + 0.6 * textureLod(g_PetrichorCloudShapes, place, 0.0).r);
    // From above, a map stays legible.
    depth = mix(depth, min(depth, 0.6), smoothstep(0.2, 0.5, -direction.y));
    // Fog is white, whatever the sky over it, and brightest toward the sun.
    vec3 colour = petrichor_greySky(vec3(direction.x, 0.0, direction.z)) * petrichorSky_light + 0.3 * petrichorSky_flash;
    return vec4(colour, 1.0) * (1.0 - exp(-depth));
}

// The fog in front of something at this offset from the camera, in world units: colour * (1 - fog.a) + fog.rgb.
vec4 petrichor_fog(vec3 offset) {
    float range = max(length(offset), 1e-6);
    vec3 direction = offset / range;
    // A camera that looks down on a map sees it through the lowest 6 m of the air alone, or it could not be read.
    float layer = min(1.0, 6.0 / max(-offset.y * petrichorSky_metresPerUnit, 1e-6));
    vec4 air = petrichor_air(direction, range * petrichorSky_metresPerUnit * mix(1.0, layer, smoothstep(0.1, 0.45, -direction.y)), 1.0);
    vec4 low = petrichor_lowFog(direction, range * petrichorSky_metresPerUnit);
    return low + air * (1.0 - low.a);
}
