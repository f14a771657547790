// One square of the snow's surface: its tilt along X and Z, its shade, and the height of any track. A track
// has no geometry, so it is followed down along the line of sight here, and surfaces need one read.
// All the numbers are tuned by eye.
#import "dev/petrichor/glsl/surface/RegionalWater.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/generated/SnowSquare.glsl"

uniform sampler2D g_Pressed;

in vec2 share;

out vec4 fragColor;

#define METRE petrichorFrame_unitsPerMetre

// The height of the tracks, in shares of their greatest depth.
float trackAt(vec2 within) {
    vec2 texel = clamp(within * petrichorSnowSquare_texels, 0.5, petrichorSnowSquare_texels - 0.5);
    vec2 marks = textureLod(g_Pressed, texel / vec2(textureSize(g_Pressed, 0)), 0.0).rg;
    return 0.3 * marks.g * (1.0 - marks.r) - marks.r;
}

// Returns the tilt and the shade of the part of a track that is seen at a place.
vec3 tracksSeenAt(vec2 place, float stored) {
    // Of the heights that the stored one may stand for, that a little under the eye is likeliest.
    float guess = petrichor_eye.y / METRE - 0.4 * PETRICHOR_TRACK_PERIOD;
    vec3 point = vec3(place.x, (guess + petrichor_trackAbove(stored, guess)) * METRE, place.y);
    vec4 winter;
    petrichor_regionalWater(g_PetrichorAtlas, point, winter);
    float deepest = clamp(0.7 * winter.x, 0.025, 0.16) * METRE;
    vec3 toEye = petrichor_toEye(point);
    vec2 onward = -toEye.xz / max(toEye.y, 0.35) * deepest / petrichorSnowSquare_extent;
    float height = 0.0;
    float above = -trackAt(share);
    while (above > 0.0 && height > -0.99) {
        float next = height - 1.0 / 6.0 - trackAt(share + (1.0 / 6.0 - height) * onward);
        height -= (next < 0.0 ? above / (above - next) : 1.0) / 6.0;
        above = next;
    }
    vec2 seen = share - height * onward;
    vec2 apart = vec2(0.7 / petrichorSnowSquare_texels, 0.0);
    vec4 around = vec4(trackAt(seen - apart), trackAt(seen + apart), trackAt(seen - apart.yx), trackAt(seen + apart.yx));
    vec2 tilt = (around.xz - around.yw) * deepest / (2.0 * apart.x * petrichorSnowSquare_extent);
    // The bottom and the walls see less sky, and the rim more.
    float shade = -PETRICHOR_TRACK_SHADE * height + 0.16 * min(length(tilt), 1.5) * step(height, -0.02) - 0.5 * max(dot(around, vec4(0.25)), 0.0);
    return vec3(tilt / (1.0 + 0.7 * length(tilt)), shade);
}

// How much lighter the wisps of loose snow are that a gale drives along the ground.
float wispsAt(vec2 metres) {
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
    return 0.22 * petrichor_ramp(7.0, 14.0, speed) * petrichor_ramp(0.35, 0.7, mix(wisps.x, wisps.y, abs(2.0 * phases.x - 1.0)));
}

void main() {
    vec2 place = petrichorSnowSquare_centre + (share - 0.5) * petrichorSnowSquare_extent;
    float stored = texelFetch(g_Pressed, ivec2(share * petrichorSnowSquare_texels), 0).b;
    vec3 sum = vec3(0.0);
    if (trackAt(share) != 0.0) {
        sum = tracksSeenAt(place, stored);
    }
    if (length(petrichorWater_wind) > 7.0) {
        sum.z -= wispsAt((place - petrichorWater_anchor) / METRE + petrichorWater_anchorPattern);
    }
    fragColor = vec4(petrichor_packTilt(sum.xy), clamp(sum.z + PETRICHOR_UNSHADED_SNOW, 0.0, 1.0), stored);
}
