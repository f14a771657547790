// What the ground is made of at one pixel. Lengths are in the terrain's own space; constants are tuned by eye.
#import "dev/petrichor/glsl/generated/Layers.glsl"

// Packed by LayerTexels.
uniform highp sampler2DArray petrichor_layerColors;
uniform highp sampler2DArray petrichor_layerSurfaces;

struct Ground {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float metallic;
    float openness;
    float porosity;
};

// A place in a texture, and how it changes to the next pixel: derivatives cannot be taken inside the loops.
struct Footprint {
    vec2 at;
    vec2 right;
    vec2 up;
};

vec4 terrain_hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x8da6b343u + uint(cell.y) * 0xcb1ab31fu;
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    bits ^= bits >> 16;
    return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}

// Four unrelated smooth noises, from 0 to 1.
vec4 terrain_noise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    return mix(
        mix(terrain_hash(cell), terrain_hash(cell + ivec2(1, 0)), t.x),
        mix(terrain_hash(cell + ivec2(0, 1)), terrain_hash(cell + ivec2(1, 1)), t.x),
        t.y);
}

void terrain_read(Footprint place, vec2 shift, float scale, int layer, out vec4 color, out vec4 surface) {
    vec3 at = vec3(place.at * scale + shift, float(layer));
    color = textureGrad(petrichor_layerColors, at, place.right * scale, place.up * scale);
    surface = textureGrad(petrichor_layerSurfaces, at, place.right * scale, place.up * scale);
    surface.xy = surface.xy * 2.0 - 1.0;
}

void terrain_readLayer(Footprint place, int layer, out vec4 color, out vec4 surface) {
#ifdef ANTI_TILING
    // Noise picks among shifted copies of the texture, and two are read where they meet (after Inigo Quilez).
    vec4 noise = terrain_noise(place.at * 0.43);
    float copy = 7.0 * noise.x;
    vec4 nextColor;
    vec4 nextSurface;
    terrain_read(place, floor(copy) * vec2(0.382, 0.755), 1.0, layer, color, surface);
    terrain_read(place, (floor(copy) + 1.0) * vec2(0.382, 0.755), 1.0, layer, nextColor, nextSurface);
    float share = smoothstep(0.35, 0.65, fract(copy) + 0.3 * (nextColor.a - color.a));
    color = mix(color, nextColor, share);
    surface = mix(surface, nextSurface, share);

    // Far off, mipmaps leave a flat colour. A much larger copy gives the distance a grain of its own.
    float pixel = max(length(place.right), length(place.up));
    float far = smoothstep(0.002, 0.02, pixel);
    // It is kept blurred, or blades and pebbles would be seen at eight times their size.
    float blur = max(pixel, 0.1);
    terrain_read(Footprint(place.at, vec2(blur, 0.0), vec2(0.0, blur)), 0.16 * noise.yz, 0.13, layer, nextColor, nextSurface);
    vec3 mean = textureLod(petrichor_layerColors, vec3(0.5, 0.5, float(layer)), 16.0).rgb;
    color.rgb *= mix(vec3(1.0), min(nextColor.rgb / max(mean, 0.004), 2.0), 0.4 + 0.6 * far);
    color.a *= mix(1.0, nextColor.a, 0.6 * far);
    surface.xy += (0.2 + 0.8 * far) * nextSurface.xy;
#else
    terrain_read(place, vec2(0.0), 1.0, layer, color, surface);
#endif
}

int terrain_largest(vec4 shares) {
    vec2 pairs = max(shares.xz, shares.yw);
    return pairs.x >= pairs.y ? (shares.x >= shares.y ? 0 : 1) : (shares.z >= shares.w ? 2 : 3);
}

// Adds the layers as seen along one axis, and returns the sum of their shares. The normal stays in tangent space.
float terrain_addLayers(Footprint plane, vec4 weights, inout Ground sum) {
    float total = 0.0;
    // The largest first, so that the loop ends after one turn on most of the ground.
    for (int turn = 0; turn < 4; turn++) {
        int layer = terrain_largest(weights);
        float share = weights[layer];
        if (share < 0.002) {
            break;
        }
        weights *= vec4(notEqual(ivec4(layer), ivec4(0, 1, 2, 3)));
        float frequency = petrichorLayers_ground(layer).x;
        vec4 color;
        vec4 surface;
        terrain_readLayer(
            Footprint(plane.at * frequency, plane.right * frequency, plane.up * frequency), layer, color, surface);
#ifdef ANTI_TILING
        // What stands proud, and so is least occluded, shows through first: stones in grass, tufts on a path.
        float proud = 0.05 + color.a * color.a;
        share *= proud * proud;
#endif
        vec4 finish = petrichorLayers_finish(layer);
        vec3 normal = vec3(surface.xy * finish.xy, sqrt(max(1.0 - dot(surface.xy, surface.xy), 0.02)));
        sum.albedo += share * color.rgb * petrichorLayers_tint(layer).rgb;
        sum.normal += share * normalize(normal);
        sum.roughness += share * surface.z * finish.z;
        sum.metallic += share * surface.w * finish.w;
        sum.openness += share * clamp(mix(1.0, color.a, petrichorLayers_tint(layer).a), 0.0, 1.0);
        sum.porosity += share * petrichorLayers_ground(layer).y;
        total += share;
    }
    return total;
}

// Breaks up the smooth ramps between vertices. A layer with no weight gets none.
vec4 terrain_raggedWeights(vec4 weights, vec2 at, float pixel) {
    float fine = 1.0 - smoothstep(0.1, 0.4, pixel);
    vec4 noise = terrain_noise(at * 0.6) - 0.5;
    noise += fine * (terrain_noise(at.yx * 2.3 + noise.xy) + 0.8 * terrain_noise(at * 8.7 + noise.zw) - 0.9);
    weights *= exp2(1.6 * noise);
    weights *= weights * weights;
    return weights / dot(weights, vec4(1.0));
}

// Real ground is never one colour from hill to hill.
vec3 terrain_patchiness(vec2 at) {
    vec4 small = terrain_noise(mat2(0.8, 0.6, -0.6, 0.8) * at * 0.11) - 0.5;
    vec4 large = terrain_noise(at * 0.027 + 0.5 * small.zw) - 0.5;
    return (1.0 + 0.22 * small.x + 0.26 * large.x) * (1.0 + (0.6 * small.y + large.y) * vec3(0.24, 0.08, 0.02));
}

Ground terrain_blend(vec3 position, vec3 normal, vec4 weights) {
    vec3 right = dFdx(position);
    vec3 up = dFdy(position);
    // With multisampling, a pixel's centre can lie outside its triangle.
    weights = clamp(weights, 0.0, 1.0);
    vec3 tint = vec3(1.0);
#ifdef ANTI_TILING
    vec2 spread = position.xz + 0.6 * position.y;
    weights = terrain_raggedWeights(weights, spread, max(length(right), length(up)));
    tint = terrain_patchiness(spread);
#endif

    // Textures are projected along all three axes, so that cliffs do not stretch. Up to 35 degrees, the top one is all.
    vec3 facing = abs(normal) * vec3(1.0, 1.1, 1.0);
    facing = max(facing - 0.65 * max(facing.x, max(facing.y, facing.z)), 0.0);
    vec4 axes = vec4(facing * facing, 0.0) / dot(facing, facing);
    Ground ground = Ground(vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0);
    for (int turn = 0; turn < 3; turn++) {
        int axis = terrain_largest(axes);
        float share = axes[axis];
        if (share <= 0.0) {
            break;
        }
        axes *= vec4(notEqual(ivec4(axis), ivec4(0, 1, 2, 3)));
        vec3 u = axis == 0 ? vec3(0.0, 0.0, -sign(normal.x)) : vec3(axis == 1 ? 1.0 : sign(normal.z), 0.0, 0.0);
        vec3 v = axis == 1 ? vec3(0.0, 0.0, -1.0) : vec3(0.0, 1.0, 0.0);
        Footprint plane = Footprint(
            vec2(dot(position, u), dot(position, v)), vec2(dot(right, u), dot(right, v)), vec2(dot(up, u), dot(up, v)));
        Ground seen = Ground(vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0);
        share /= terrain_addLayers(plane, weights, seen);

        vec3 tangent = normalize(u - normal * dot(u, normal));
        ground.normal += share * (mat3(tangent, cross(normal, tangent), normal) * seen.normal);
        ground.albedo += share * seen.albedo * tint;
        ground.roughness += share * seen.roughness;
        ground.metallic += share * seen.metallic;
        ground.openness += share * seen.openness;
        ground.porosity += share * seen.porosity;
    }
    ground.albedo = min(ground.albedo, 1.0);
    return ground;
}

// Gullies are damper and darker than ridges, which shows the lie of the land even under a flat sky.
vec3 terrain_albedo(Ground ground, float hollow) {
#ifdef ANTI_TILING
    return ground.albedo * (1.0 - hollow * vec3(0.2, 0.14, 0.16));
#else
    return ground.albedo;
#endif
}

// Porous ground drains, so only a deep hollow holds water there.
float terrain_pooling(Ground ground, float hollow) {
    return clamp(2.5 * hollow - 2.2 * ground.porosity * ground.porosity - 0.2, -1.0, 1.0);
}
