// One square of the snow's surface: its tilt along X and Z, its shade, and how far it is pressed. The snow has no
// geometry of its own, so a track is followed down along the line of sight here, and surfaces need one read.
// All the numbers are tuned by eye.
#import "dev/petrichor/glsl/snow/Column.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/generated/SnowSquare.glsl"

uniform sampler2D g_Pressed;
uniform sampler2D g_Drifts;

in vec2 share;

out vec4 fragColor;

#define METRE petrichorFrame_unitsPerMetre
#define DEPTH petrichorWater_snowDepth

// The height of the tracks, in shares of their greatest depth.
float trackAt(vec2 within) {
    vec2 texel = clamp(within * petrichorSnowSquare_texels, 0.5, petrichorSnowSquare_texels - 0.5);
    vec2 marks = textureLod(g_Pressed, texel / vec2(textureSize(g_Pressed, 0)), 0.0).rg;
    return 0.3 * marks.g * (1.0 - marks.r) - marks.r;
}

// Returns the tilt, the shade and the height of the part of a track that is seen at a place.
vec4 tracksSeenAt(vec2 place) {
    float deepest = clamp(0.7 * DEPTH, 0.025, 0.16) * METRE;
    vec3 toEye = petrichor_toEye(vec3(place.x, heightsAt(columnsAround(place, 0.0), vec2(0.0)).x, place.y));
    vec2 onward = -toEye.xz / max(toEye.y, 0.35) * deepest / petrichorSnowSquare_extent;
    float height = 0.0;
    float above = -trackAt(share);
    for (int i = 0; i < 6 && above > 0.0; i++) {
        float next = height - 1.0 / 6.0 - trackAt(share + (1.0 / 6.0 - height) * onward);
        height -= (next < 0.0 ? above / (above - next) : 1.0) / 6.0;
        above = next;
    }
    vec2 seen = share - height * onward;
    vec2 apart = vec2(0.7 / petrichorSnowSquare_texels, 0.0);
    vec4 around = vec4(trackAt(seen - apart), trackAt(seen + apart), trackAt(seen - apart.yx), trackAt(seen + apart.yx));
    vec2 tilt = (around.xz - around.yw) * deepest / (2.0 * apart.x * petrichorSnowSquare_extent);
    // The bottom and the walls see less sky, and the rim more.
    float shade = -0.42 * height + 0.16 * min(length(tilt), 1.5) * step(height, -0.02) - 0.5 * max(dot(around, vec4(0.25)), 0.0);
    return vec4(tilt / (1.0 + 0.7 * length(tilt)), shade, height);
}

void main() {
    float side = 0.5 * petrichorSnowSquare_texels;
    vec3 drifts = textureLod(g_Drifts, clamp(share * side, 0.5, side - 0.5) / vec2(textureSize(g_Drifts, 0)), 0.0).rgb;
    vec4 sum = vec4(petrichor_unpackTilt(drifts.rg), drifts.b, 0.0);
    // A loop, because a software renderer runs both sides of a branch but skips a loop of no turns.
    for (int turn = 0; turn < (trackAt(share) != 0.0 ? 1 : 0); turn++) {
        sum += tracksSeenAt(petrichorSnowSquare_centre + (share - 0.5) * petrichorSnowSquare_extent);
    }
    fragColor = vec4(petrichor_packTilt(sum.xy), clamp(sum.z + PETRICHOR_UNSHADED_SNOW, 0.0, 1.0), petrichor_packTilt(sum.ww).x);
}
