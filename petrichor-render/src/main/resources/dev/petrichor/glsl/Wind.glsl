// The wind in the open: steady, with travelling gusts and eddies. WindReading and Gusts are the Java twins.

// On ES a fragment's int may have 16 bits, and the hash needs 32.
#ifdef GL_ES
precision highp float;
precision highp int;
#endif

// Written by WindShader, for one point of the world. Places are given in metres from that point.
struct PetrichorWind {
    vec4 steady; // m/s along X and Z, then the two halves of the gusts' seed
    vec4 cells;  // where the point lies in the broad and the fine layer of gusts
    vec4 eddies; // the phase there of three waves, in turns
};

// Two parabolas that pass for a sine with a period of 1. Unlike sin(), they are as exact on every GPU.
vec3 petrichor_wave(vec3 turns) {
    vec3 t = 2.0 * fract(turns) - 1.0;
    return 4.0 * t * (abs(t) - 1.0);
}

// Two smooth noises from -1 to 1, out of the halves of Chris Wellons's "lowbias32" at the corners of a cell.
vec2 petrichor_gustLayer(uint seed, vec2 place) {
    uvec4 cell = uvec4(ivec2(floor(place)).xyxy + ivec4(0, 0, 1, 1)) & 255u;
    cell *= uvec4(0x8da6b343u, 0xcb1ab31fu, 0x8da6b343u, 0xcb1ab31fu);
    uvec4 bits = seed + cell.xzxz + cell.yyww;
    bits = (bits ^ (bits >> 16u)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
    bits ^= bits >> 16u;
    vec2 t = smoothstep(0.0, 1.0, fract(place));
    vec4 weights = vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.yy, t.yy);
    return vec2(dot(weights, vec4(ivec4(bits) >> 16)), dot(weights, vec4(ivec4(bits << 16u) >> 16))) / 32768.0;
}

// What gusts and eddies add along the steady wind, upward and across it, as shares of its speed. detail is 1 for the
// wind itself; less leaves out the small swirls, which something as heavy as a tree does not follow.
vec3 petrichor_gustAt(PetrichorWind wind, vec3 metres, float detail) {
    uint seed = uint(wind.steady.z) << 16u | uint(wind.steady.w);
    vec2 gust = 0.7 * petrichor_gustLayer(seed, wind.cells.xy + metres.xz / 32.0)
        + 0.3 * detail * petrichor_gustLayer(~seed, wind.cells.zw + metres.xz / 8.0);
    vec3 waves = petrichor_wave(
        wind.eddies.xyz + metres * mat3(11.0, 5.0, 4.0, -6.0, 9.0, 15.0, 17.0, -7.0, -13.0) / 64.0);
    vec3 eddy = detail * detail * vec3(0.07, 0.04, 0.07) * (waves + waves.yzx * waves.zxy);
    return eddy + vec3(0.5 * gust.x, 0.0, 0.3 * gust.y);
}

// The velocity in m/s.
vec3 petrichor_windAt(PetrichorWind wind, vec3 metres, float detail) {
    vec3 gust = petrichor_gustAt(wind, metres, detail);
    vec2 level = wind.steady.xy * (1.0 + gust.x) + vec2(-wind.steady.y, wind.steady.x) * gust.z;
    return vec3(level.x, length(wind.steady.xy) * gust.y, level.y);
}
