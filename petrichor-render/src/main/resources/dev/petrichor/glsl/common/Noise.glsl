// Integer hashes and value noise. Integers give the same pattern on every GPU, which hashes built on sin() do not.
#import "dev/petrichor/glsl/common/Precision.glsl"

// Three numbers in [0, 1), by "pcg3d" of Jarzynski and Olano, "Hash Functions for GPU Rendering", 2020.
vec3 petrichor_hash(ivec3 cell) {
    uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v ^= v >> 16u;
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    return vec3(v >> 8u) / 16777216.0;
}

// Three independent smooth noises in [0, 1], with features about one unit across.
vec3 petrichor_noise(vec2 point) {
    ivec3 cell = ivec3(floor(point), 0);
    vec2 t = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(petrichor_hash(cell), petrichor_hash(cell + ivec3(1, 0, 0)), t.x),
        mix(petrichor_hash(cell + ivec3(0, 1, 0)), petrichor_hash(cell + ivec3(1, 1, 0)), t.x),
        t.y);
}

// From 0 to 1, and as unlike as can be for neighbouring pixels: interleaved gradient noise (Jimenez 2014).
float petrichor_dither(vec2 pixel) {
    return fract(52.9829189 * fract(dot(floor(pixel), vec2(0.06711056, 0.00583715))));
}
