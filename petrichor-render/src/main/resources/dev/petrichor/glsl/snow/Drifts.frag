// The broad shape of one square of snow, at half its resolution: tilt along X and Z, and shade. All is tuned by eye.
#import "dev/petrichor/glsl/snow/Column.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/generated/SnowSquare.glsl"

in vec2 share;

out vec4 fragColor;

#define METRE petrichorFrame_unitsPerMetre
#define DEPTH petrichorWater_snowDepth

// Returns the tilt and the shade that the columns around give: snow rounds off toward a drop or an eave, and rises
// toward a wall, most on the side that the wind blows against.
vec3 edgesAround(PetrichorPage page, float ground, float chance) {
    const int TAPS = 14;
    const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    float rounding = clamp(1.3 * DEPTH, 0.07, 0.4) * METRE;
    float banking = clamp(4.5 * DEPTH, 0.25, 1.2) * METRE;
    vec2 heading = vec2(cos(6.2831853 * chance), sin(6.2831853 * chance));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < TAPS; i++) {
        heading = GOLDEN_TURN * heading;
        float along = (float(i) + 0.5) / float(TAPS);
        float away = along * rounding;
        vec2 heights = heightsAt(page, away * heading) - ground;
        // A roof may slope by 42 degrees and have no edge.
        float stride = 0.9 * (away + 2.0 / page.perUnit) + 0.03 * METRE;
        bool eave = heights.x > stride && abs(heights.y) < stride;
        sum += heights.x < -stride || eave ? (1.0 - along) * vec3(6.5 * heading, 0.5) : vec3(0.0);

        away = along * banking;
        heights = heightsAt(page, away * heading) - ground;
        stride = 0.9 * (away + 2.0 / page.perUnit) + 0.03 * METRE;
        float windward = 1.0 + clamp(dot(heading, petrichorWater_wind) / 8.0, -0.4, 1.0);
        sum += heights.x > stride && abs(heights.y) > stride ? (1.0 - along) * vec3(-2.2 * windward * heading, 0.1) : vec3(0.0);
    }
    return sum / float(TAPS) * petrichor_ramp(0.0, 0.06, DEPTH);
}

// Loose snow that a gale drives along the ground, as lighter wisps over a darker surface.
float blownShade(vec2 metres) {
    float speed = length(petrichorWater_wind);
    vec2 along = petrichorWater_wind / (speed + 1e-6);
    // Two short scrolls cross-fade, as in a flow map, so that a turning wind stretches nothing.
    vec2 phases = fract(0.5 * petrichorWater_clock + vec2(0.0, 0.5));
    vec2 wisps = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        // Two reads along the wind draw each wisp out.
        vec2 at = metres - (phases[i & 1] * 1.2 * speed + 0.4 * float(i >> 1)) * along + 37.5 * float(i & 1);
        wisps[i & 1] += 0.5 * petrichor_patches(mat2(2.0, -1.0, 1.0, 2.0) * at).x;
    }
    return 0.3 * petrichor_ramp(7.0, 14.0, speed) * petrichor_ramp(0.7, 0.35, mix(wisps.x, wisps.y, abs(2.0 * phases.x - 1.0)));
}

void main() {
    vec2 place = petrichorSnowSquare_centre + (share - 0.5) * petrichorSnowSquare_extent;
    vec2 metres = (place - petrichorWater_anchor) / METRE + petrichorWater_anchorPattern;
    vec3 sum = vec3(0.0);
    // The corners are never read. These are loops, because a software renderer runs both sides of a branch but skips a
    // loop of no turns.
    for (int turn = 0; turn < (length(share - 0.5) < 0.52 ? 1 : 0); turn++) {
        PetrichorPage page = columnsAround(place, 1.2);
        // A top reaches a little beyond its columns, or their steps would show along its edge.
        vec2 apart = vec2(0.7, -0.7) / page.perUnit;
        float ground = max(
            max(heightsAt(page, apart.xx).x, heightsAt(page, apart.xy).x), max(heightsAt(page, apart.yx).x, heightsAt(page, apart.yy).x));
        // The dither is fixed in the world, or it would crawl as the square moves.
        vec2 texel = metres * METRE * 0.5 * petrichorSnowSquare_texels / petrichorSnowSquare_extent;
        sum = edgesAround(page, ground, petrichor_dither(mod(texel + 0.25, 512.0)));
        for (int gale = 0; gale < (length(petrichorWater_wind) > 7.0 ? 1 : 0); gale++) {
            sum.z += blownShade(metres);
        }
    }
    fragColor = vec4(petrichor_packTilt(sum.xy), sum.z, 1.0);
}
