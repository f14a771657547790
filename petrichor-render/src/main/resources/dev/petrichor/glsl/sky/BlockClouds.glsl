// Clouds of boxes, for a world of blocks. All the numbers are tuned by eye.
#import "dev/petrichor/glsl/sky/Sky.glsl"

// A whole number of boxes fits the shapes' tile.
const float PETRICHOR_CLOUD_BOX = 120.0;
const float PETRICHOR_CLOUD_TIER = 36.0;

// The metres to the lowest box.
float petrichor_blockCloudDistance(vec3 direction) {
    return (PETRICHOR_CLOUD_BASE - 2.0 * PETRICHOR_CLOUD_TIER) / max(direction.y, 0.03);
}

// The clouds' light, and how much of the sky they hide. The ray walks from box to box.
vec4 petrichor_blockClouds(vec3 direction) {
    float rise = max(direction.y, 0.03);
    float metres = petrichor_blockCloudDistance(direction);
    vec2 start = (direction.xz * metres + petrichorSky_drift) / PETRICHOR_CLOUD_BOX;
    vec2 cell = floor(start);
    vec2 heading = step(0.0, direction.xz) * 2.0 - 1.0;
    vec2 perCell = PETRICHOR_CLOUD_BOX / max(abs(direction.xz), 1e-6);
    vec2 nextWall = metres + abs(cell + 0.5 + 0.5 * heading - start) * perCell;
    vec3 wall = vec3(0.0, -1.0, 0.0);
    vec3 shade = 0.42 * petrichorSky_tint * vec3(0.82, 0.9, 1.06) + 0.22 * petrichorSky_clearHorizon;
    float top = PETRICHOR_CLOUD_BASE + 1.3 * PETRICHOR_CLOUD_TIER;

    vec4 sum = vec4(0.0);
    vec2 weather = vec2(0.0);
    for (int i = 0; i < 14 && sum.a < 0.99 && metres * rise < top; i++) {
        vec2 centre = (cell + 0.5) * PETRICHOR_CLOUD_BOX;
        weather = petrichor_weatherAt(centre - petrichorSky_drift);
        vec4 shape = textureLod(g_PetrichorCloudShapes, centre / PETRICHOR_CLOUD_TILE, 0.0);
        float excess = shape.r - 1.0 + 1.02 * weather.x;
        // Where it rains there is no gap.
        excess = max(excess, min(weather.y, 0.3) - 0.1);
        float heavy = smoothstep(0.42, 0.85, weather.x);
        // The thickest boxes hang lower. They sink and fade in, and do not pop.
        float tiers = smoothstep(0.44, 0.46, excess) + smoothstep(0.74, 0.76, excess);
        float bottom = PETRICHOR_CLOUD_BASE - tiers * PETRICHOR_CLOUD_TIER;
        float leaves = min(nextWall.x, nextWall.y);
        if (leaves * rise > bottom) {
            vec3 normal = metres * rise > bottom ? wall : vec3(0.0, -1.0, 0.0);
            float facing = dot(normal.xz, petrichorSky_toLight.xz);
            float side = 1.0 + normal.y;
            vec3 fair = shade + petrichorSky_onClouds * (0.36 - 0.1 * tiers + side * (0.4 + 0.35 * facing));
            float thickness = 0.5 + 0.13 * tiers + 0.16 * shape.g - 0.2 * side;
            vec3 dark = petrichor_heavyCloud(weather, direction, thickness, 0.12 * facing);
            sum += (1.0 - sum.a) * clamp(excess * 100.0, 0.0, 1.0) * vec4(mix(fair, dark, heavy), 1.0);
        }
        bool alongX = nextWall.x < nextWall.y;
        vec2 moved = alongX ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        cell += moved * heading;
        nextWall += moved * perCell;
        wall = vec3(-moved.x * heading.x, 0.0, -moved.y * heading.y);
        metres = leaves;
    }
    // Near the horizon the boxes are smaller than a pixel, and their mean stands for them.
    vec3 mean = mix(shade + 0.5 * petrichorSky_onClouds, petrichor_heavyCloud(weather, direction, 0.45, 0.0), smoothstep(0.42, 0.85, weather.x));
    return mix(vec4(mean, 1.0) * weather.x, sum, smoothstep(0.04, 0.1, direction.y));
}
