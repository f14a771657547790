// Single drops: the spots of a shower's start, and the beads that stand on what is smooth.
#import "dev/petrichor/glsl/common/Pattern.glsl"

// The metres of the largest pixel that shows a bead.
const float PETRICHOR_COARSEST_BEADS = 0.012;

// One layer of discs, of which a share from 0 to 1 has landed.
float petrichor_spotLayer(vec2 cells, float share, float blur) {
    vec4 chance = petrichor_cellChance(floor(cells), 2.0);
    float radius = 0.16 + 0.2 * chance.z;
    float away = distance(fract(cells), 0.5 + (chance.xy - 0.5) * (1.0 - 2.0 * radius));
    return (1.0 - petrichor_ramp(radius - 0.05 - blur, radius, away)) * clamp((share - chance.w) * 20.0, 0.0, 1.0);
}

// A thin film on dry ground is not thin all over: it is spots, which join up. Returns the film at this place.
float petrichor_rainSpots(vec2 metres, float film, float pixel) {
    float share = 2.6 * film;
    float spots = max(
        petrichor_spotLayer(mat2(16.0, 12.0, -12.0, 16.0) * metres, share, 10.0 * pixel),
        petrichor_spotLayer(mat2(29.0, -7.0, 7.0, 29.0) * metres, share, 15.0 * pixel));
    float spotted = max(spots, petrichor_ramp(0.15, 0.9, film));
    return mix(spotted, film, petrichor_ramp(0.015, 0.04, pixel));
}

// Returns a bead's tilt, and its mask. Each lands, stands for some seconds while it shrinks, and makes way for another.
vec3 petrichor_beads(vec2 metres, float film, float clock, float pixel) {
    vec2 cells = mat2(36.0, 27.0, -27.0, 36.0) * metres;
    float life = 0.125 * clock + petrichor_cellChance(floor(cells), 3.0).x;
    vec4 chance = petrichor_cellChance(floor(cells), 4.0 + mod(floor(life), 128.0));
    float radius = (0.1 + 0.3 * chance.z * chance.z) * sqrt(film * min(4.0 - 4.0 * fract(life), 1.0));
    vec2 within = (fract(cells) - 0.5 - (chance.xy - 0.5) * (1.0 - 2.0 * radius)) / max(radius, 1e-3);
    float mask = (1.0 - petrichor_ramp(0.8, 1.0, length(within))) * (1.0 - petrichor_ramp(0.004, PETRICHOR_COARSEST_BEADS, pixel));
    return vec3(mat2(0.8, -0.6, 0.6, 0.8) * within, 1.0) * mask;
}
