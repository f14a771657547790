// Smooth clouds: a slab whose height at each place is how far the shapes rise above 1 - cover.
// All the numbers are tuned by eye.
#import "dev/petrichor/glsl/sky/Sky.glsl"

const float PETRICHOR_CLOUD_DEPTH = 380.0;

// The metres to the clouds' base, which bends down to meet the horizon.
float petrichor_cloudDistance(vec3 direction) {
    return PETRICHOR_CLOUD_BASE / sqrt(direction.y * direction.y + 0.003);
}

// The clouds' light, and how much of the sky they hide. pixel: the angle that one covers.
vec4 petrichor_clouds(vec3 direction, float pixel, int steps) {
    float metres = petrichor_cloudDistance(direction);
    float slant = metres / PETRICHOR_CLOUD_BASE;
    vec2 weather = petrichor_weatherAt(direction.xz * metres);
    float lod = log2(metres * pixel * pow(slant, 0.6) * float(PETRICHOR_CLOUD_SHAPES_SIDE) / PETRICHOR_CLOUD_TILE);
    vec2 base = (direction.xz * metres + petrichorSky_drift) / PETRICHOR_CLOUD_TILE;
    // At a low angle the true path is too long for so few steps, and what is finer than a step would show as slices.
    vec2 through = direction.xz * min(slant, 3.6) * PETRICHOR_CLOUD_DEPTH / PETRICHOR_CLOUD_TILE;
    float marchLod = max(lod, log2(length(through) * float(PETRICHOR_CLOUD_SHAPES_SIDE) / float(steps) + 1e-3));
    // So detail is laid over the ray as a whole, on a dome, where it stays round down to the horizon.
    vec2 dome = direction.xz / (0.3 + direction.y) + petrichorSky_drift * 6.0 / PETRICHOR_CLOUD_TILE;
    float domeLod = log2(pixel * float(PETRICHOR_CLOUD_SHAPES_SIDE) / (0.3 + direction.y) / (0.3 + direction.y));
    vec4 puffs = textureLod(g_PetrichorCloudShapes, dome, domeLod) - 0.5;
    float frays = textureLod(g_PetrichorCloudShapes, dome.yx * 2.0, domeLod + 1.0).g - 0.5;
    float wisps = textureLod(g_PetrichorCloudShapes, base * 3.0, lod + 1.6).g - 0.5;
    float detail = 0.055 * puffs.r + 0.1 * frays + 0.16 * wisps * smoothstep(0.1, 0.6, direction.y);
    float threshold = petrichor_cloudThreshold(weather);
    float heavy = smoothstep(0.42, 0.85, weather.x);
    float sunward = max(dot(direction, petrichorSky_toLight), 0.0);
    vec3 shade = 0.3 * petrichorSky_tint * vec3(0.8, 0.9, 1.08) + 0.24 * petrichorSky_clearHorizon;
    float bumps = -0.16 * dot(puffs.ba, petrichorSky_toLight.xz - 0.7 * direction.xz) + 0.3 * frays;

    vec4 sum = vec4(0.0);
    float before = 0.0;
    for (int i = 0; i <= steps && sum.a < 0.99; i++) {
        float height = float(i) / float(steps);
        vec4 shape = textureLod(g_PetrichorCloudShapes, base + through * height, marchLod);
        float excess = shape.r + detail - threshold;
        float inside = excess - (0.16 + 0.5 * weather.x) * height * height;
        // Between two samples the field is taken as a line, which keeps the steps from showing as slices.
        float entered = max(inside, 0.0) + max(before, 0.0);
        float mean = 0.5 * entered * entered / (abs(inside) + abs(before) + 1e-5);
        float opacity = 1.0 - exp(-mean * (i == 0 ? 14.0 : 110.0 / float(steps)) * min(slant, 2.5));
        before = inside;

        // The base is in the cloud's own shadow, but for its thin rim. The walls are lit by which way they face.
        float facing = dot(0.5 - shape.ba, petrichorSky_toLight.xz);
        float wall = smoothstep(0.0, 0.4, height);
        float lit = mix(0.75 * exp(-11.0 * max(excess, 0.0)) + 0.08, 0.85 + 0.3 * height + 0.9 * facing, wall);
        lit = clamp(lit * (1.0 + 2.0 * bumps), 0.0, 1.4) * (1.0 + pow(sunward, 12.0));
        vec3 fair = shade * (1.0 - 0.6 * excess - 0.5 * wisps) + petrichorSky_onClouds * lit;
        float thickness = 0.5 + 0.45 * (shape.r - 0.5) + 0.85 * wisps + 0.25 * frays;
        vec3 dark = petrichor_heavyCloud(weather, direction, thickness, 0.2 * facing);
        // Where a rain cloud ends, its edge and its towers still catch the light.
        float gloom = heavy * mix(smoothstep(0.0, 0.35, inside + 0.1 - 0.3 * height), 1.0, heavy * heavy);
        sum += (1.0 - sum.a) * opacity * vec4(mix(fair, dark, gloom), 1.0);
    }
    return sum.a < 0.99 ? sum : sum / sum.a;
}
