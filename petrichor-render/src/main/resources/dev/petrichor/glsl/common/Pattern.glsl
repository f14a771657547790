// Noise for surfaces. It repeats every 256 cells, so at any multiple of a quarter cell to the metre it repeats every
// 1024 m. Pattern coordinates can therefore wrap there, and keep their precision however far the world reaches.
#import "dev/petrichor/glsl/common/Ramp.glsl"

uvec4 petrichor_scramble(uvec4 v) {
    v = (v ^ (v >> 15u)) * 0x2c1b3c6du;
    v = (v ^ (v >> 12u)) * 0x297a2d39u;
    return v ^ (v >> 15u);
}

// Four numbers in [0, 1) for a cell, and different ones for each turn from 0 to 65535.
vec4 petrichor_cellChance(vec2 cell, float turn) {
    uvec2 wrapped = uvec2(ivec2(cell) & 255);
    uint key = (wrapped.x + (wrapped.y << 8u) + (uint(turn) << 16u) + 1u) * 0x9e3779b1u;
    return vec4((uvec4(petrichor_scramble(uvec4(key)).x) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 256.0;
}

// Three independent smooth noises in [0, 1], with features about one cell across. One hash a corner serves all three.
vec3 petrichor_patches(vec2 point) {
    uvec4 sides = uvec4((ivec2(floor(point)).xxyy + ivec4(0, 1, 0, 1)) & 255);
    uvec4 corners = petrichor_scramble((sides.xyxy + (sides.zzww << 8u) + 77u) * 0x9e3779b1u);
    vec2 t = fract(point);
    t *= t * (3.0 - 2.0 * t);
    vec4 weights = vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.yy, t.yy) * (1.0 / 1023.0);
    return vec3(
        dot(weights, vec4(ivec4(corners & 1023u))),
        dot(weights, vec4(ivec4((corners >> 10u) & 1023u))),
        dot(weights, vec4(ivec4(corners >> 22u))));
}

// The noise that a pixel's effects share, from 0 to 1, with features of about 1.8 m, 45 cm and 7 cm.
struct PetrichorGrain {
    vec3 broad;
    vec3 middle;
    vec3 fine;
};

// What is finer than a pixel fades, and does not sparkle.
vec3 petrichor_fineGrain(vec2 metres, float pixel) {
    return mix(vec3(0.5), petrichor_patches(mat2(12.0, 9.0, -9.0, 12.0) * metres), 1.0 / (1.0 + 20.0 * pixel));
}

// Each lattice is turned against the others, and the broad one is bent, so that no squares show.
PetrichorGrain petrichor_grain(vec2 metres, float pixel, vec3 fine) {
    vec3 middle = petrichor_patches(mat2(2.0, -1.0, 1.0, 2.0) * metres);
    vec3 broad = petrichor_patches(mat2(0.5, 0.25, -0.25, 0.5) * metres + 0.45 * middle.xy);
    return PetrichorGrain(broad, mix(middle, vec3(0.5), petrichor_ramp(0.2, 0.8, pixel)), fine);
}
