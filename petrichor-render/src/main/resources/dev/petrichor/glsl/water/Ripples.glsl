// The rings of rain, from the texture of RippleSheet. They are composited into the water target, and not for each
// pixel of the picture.
#import "dev/petrichor/glsl/common/Pattern.glsl"

// The most layers that are ever asked for, up to 6.
#ifndef PETRICHOR_RIPPLE_LAYERS
    #define PETRICHOR_RIPPLE_LAYERS 6
#endif

// The share of the cycle for which one drop's ring spreads.
const float PETRICHOR_RIPPLE_FRAME = 0.5;
// In cells to the metre. Each layer has a size and a turn of its own, and quarters keep the period of the patterns.
const vec2 PETRICHOR_RIPPLE_AXES[6] = vec2[6](
    vec2(1.25, 0.25), vec2(1.0, -0.5), vec2(1.0, 1.0), vec2(0.75, 0.5), vec2(1.5, -0.25), vec2(1.0, -0.75));

// How far the ring of a drop has spread, from 0 to 1, or a negative number if the drop does not fall in this frame.
// With frames of 0.1 and a time of 3.42, those whose blue is from 0.4 to 0.5 have come 0.2 of the way.
float petrichor_ringProgress(float blue, float time, float frame) {
    float frames = fract(time) / frame;
    return floor(blue / frame) == floor(frames) ? fract(frames) : -1.0;
}

// The sine of so many whole turns, to within 0.06, from two parabolas.
vec2 petrichor_swing(vec2 turns) {
    vec2 phase = 0.5 - fract(turns);
    return phase * (8.0 - 16.0 * abs(phase));
}

// One sample of the sheet. Each cell of the world takes another cell of the sheet in each cycle, at a moment of its own.
// crests: how many waves fit a ring's radius. Returns the tilt along the cells' axes, and a drop's fresh impact.
vec3 petrichor_rippleLayer(sampler2D sheet, vec2 cells, float cycles, float layer, float crests) {
    float time = cycles + petrichor_cellChance(floor(cells), 200.0 + layer).x;
    vec4 pick = petrichor_cellChance(floor(cells), 256.0 + 64.0 * layer + mod(floor(time), 64.0));
    vec2 mirror = 2.0 * floor(2.0 * pick.zw) - 1.0;
    vec2 place = floor(4.0 * pick.xy) + 0.5 + 0.999 * mirror * (fract(cells) - 0.5);
    vec4 texel = texelFetch(sheet, ivec2(128.0 * place), 0);
    float progress = petrichor_ringProgress(texel.b, time, PETRICHOR_RIPPLE_FRAME);
    // In wavelengths ahead of the ring. One small crest leads it, and two follow.
    float ahead = (texel.g - progress) * crests;
    float wave = petrichor_swing(vec2(ahead)).x * petrichor_ramp(-1.8, 0.0, ahead) * petrichor_ramp(0.75, 0.0, ahead);
    float strength = sqrt(texel.r) * (1.0 - progress) * step(0.0, progress);
    vec2 outward = petrichor_swing(texel.a + vec2(0.25, 0.0));
    return strength * vec3(wave * mirror * outward, petrichor_ramp(0.45, 0.0, texel.g + progress));
}

// The tilt along X and Z, and a drop's fresh impact. Harder rain adds layers, up to the most given.
// clock: seconds, wrapped at 1024. texel: the metres between the places that are asked about.
vec3 petrichor_ripples(sampler2D sheet, vec2 metres, float clock, float rain, float most, float texel) {
    float layers = most * rain;
    // Waves under three texels long would alias, so coarse levels draw them longer.
    float crests = clamp(0.048 / texel, 1.2, 3.6);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < PETRICHOR_RIPPLE_LAYERS; i++) {
        float layer = float(i);
        if (layer < layers) {
            vec2 axis = PETRICHOR_RIPPLE_AXES[i];
            mat2 toCells = mat2(axis, -axis.y, axis.x);
            float cycles = clock * (11.0 + mod(layer, 3.0)) / 16.0;
            vec3 rings = petrichor_rippleLayer(sheet, toCells * metres + 0.37 * layer, cycles, layer, crests);
            sum += min(layers - layer, 1.0) * vec3(rings.xy * toCells / length(axis), rings.z);
        }
    }
    return sum * vec3(vec2(0.34), 1.0);
}

// Between its rings, water under hard rain is never flat: the spent ones leave a chop. Returns its tilt.
vec2 petrichor_chop(vec2 metres, float clock, float rain) {
    float turn = 6.0 * clock;
    vec2 cells = mat2(12.0, 5.0, -5.0, 12.0) * metres;
    vec2 now = petrichor_patches(cells + 37.0 * mod(floor(turn), 256.0)).xy;
    vec2 next = petrichor_patches(cells + 37.0 * mod(floor(turn) + 1.0, 256.0)).xy;
    return 0.11 * rain * rain * (mix(now, next, fract(turn)) - 0.5);
}
