// A drop is a small wide lens, too near to focus on: it shows the picture around it upside down and blurred. It adds no
// light of its own, so it suits any exposure, and a picture that is already tone mapped. The numbers are tuned by eye.
#import "dev/petrichor/glsl/common/Ramp.glsl"
#import "dev/petrichor/glsl/generated/Lens.glsl"

uniform sampler2D g_Picture;

in vec2 place;
flat in vec4 drop;
flat in vec4 motion;
out vec4 fragColor;

const int TAPS = 12;
const float GOLDEN_ANGLE = 2.39996;

// The picture is mirrored at its edges, and on a split screen never read from another player's part.
vec3 pictureAt(vec2 at) {
    vec2 share = 1.0 - abs(1.0 - abs(at / vec2(petrichorLens_aspect, 1.0) + 0.5));
    vec2 halfTexel = 0.5 / vec2(textureSize(g_Picture, 0));
    vec4 part = petrichorLens_part;
    return textureLod(g_Picture, part.xy + clamp(share * part.zw, halfTexel, part.zw - halfTexel), 0.0).rgb;
}

// This pixel in the drop, whose edge is at a length of 1.
vec2 inDrop() {
    vec2 at = (place - drop.xy) / drop.z;
    // One that runs is round in front, and tapers behind.
    float speed = length(motion.xy);
    vec2 way = motion.xy / (speed + 1e-6);
    float tail = min(4.0 * speed, 1.0);
    float along = dot(at, way);
    float behind = max(-along, 0.0);
    at = (at - way * along) * (1.0 + 0.4 * tail * behind) + way * (along + behind * tail / (1.0 + tail));
    float seed = 60.0 * motion.z;
    return at + 0.11 * sin(1.9 * at.yx + seed * vec2(1.0, 1.7)) + 0.04 * sin(3.7 * at.yx + seed * vec2(2.3, 3.1));
}

void main() {
    vec2 at = inDrop();
    float outward = min(length(at), 1.0);
    // The surface is steepest at the rim, and flattens as the drop dries.
    vec2 seen = place - at * (2.0 * drop.z + 0.13 * outward * outward * outward) * drop.w;
    vec3 color = vec3(0.0);
    vec3 above = vec3(0.0);
    for (int i = 0; i < TAPS; i++) {
        float turn = GOLDEN_ANGLE * float(i);
        color += pictureAt(seen + 0.011 * sqrt((float(i) + 0.5) / float(TAPS)) * vec2(cos(turn), sin(turn)));
        above += pictureAt(vec2(((float(i) + 0.5) / float(TAPS) - 0.5) * petrichorLens_aspect, 0.47));
    }
    color /= float(TAPS);
    // The upper rim turns light away. The lower shows the sky as a crescent, for which the picture's top edge stands.
    color *= 1.06 - petrichor_ramp(0.6, 0.95, outward) * (0.1 + 0.25 * at.y);
    float crescent = petrichor_ramp(0.5, 0.8, outward) * petrichor_ramp(0.25, 0.8, -at.y);
    color = mix(color, max(color, 1.25 * above / float(TAPS)), 0.15 + 0.8 * crescent);
    fragColor = vec4(color, 1.0) * drop.w * petrichor_ramp(1.0, 0.78, outward);
}
