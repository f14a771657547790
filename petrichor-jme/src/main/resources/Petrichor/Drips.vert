// A drip swells at its source, falls, and splashes. Like a raindrop it is a function of time, so nothing is simulated.
#import "Common/ShaderLib/GLSLCompat.glsllib"
#define PETRICHOR_FRAME m_Frame
#import "Petrichor/Frame.glsllib"
#import "Petrichor/Camera.glsllib"

uniform highp sampler2D m_Sources;
uniform sampler2D m_Atlas;

// Written by Drips.
uniform vec4 m_Drips[2];
#define CLOCK m_Drips[0].x
#define FLOW m_Drips[0].y
#define IS_PLAIN (m_Drips[0].z > 0.0)
// What the eaves are measured from. It moves in steps of 256 m.
#define EAVES m_Drips[1].xyz

const float CYCLE_SECONDS = 2.0;
const float SWELL_SECONDS = 0.15;
const float SPLASH_SECONDS = 0.22;
// Half of gravity, less a little for the air.
const float FALL = 4.6;

attribute vec3 inPosition; // the quad's corner, and the source's number times four plus the drop's

varying vec4 light; // colour and opacity
varying vec2 corner;
varying vec3 splash; // age (negative while it falls), seed and blur

void main() {
    float metre = petrichor_unitsPerMetre;
    int number = int(inPosition.z) >> 2;
    vec4 source = texelFetch(m_Sources, ivec2(number & 31, number >> 5), 0);
    // An eave's number changes as the viewer moves, and a rope's place as it swings; so each is known by the other.
    bool eave = number < 896;
    ivec3 name = eave ? ivec3(floor(source.xyz * 32.0 / metre + 0.37)) & 8191 : ivec3(number);
    source.xyz += eave ? EAVES : -petrichor_drawOrigin;
    vec3 own = petrichor_hash(name);
    float cycles = CLOCK / CYCLE_SECONDS + own.x + 0.25 * mod(inPosition.z, 4.0) * (0.9 + 0.2 * own.z);
    vec3 chance = petrichor_hash(name + ivec3(mod(floor(cycles), 512.0), mod(inPosition.z, 4.0), 0));
    // It lands on a moving shelter that is in its way, and one overhead keeps its source dry.
    float height = min(source.w, source.y - max(petrichor_waterLevel, petrichor_movingTop(m_Atlas, source.xyz))) / metre;
    float seconds = fract(cycles) * CYCLE_SECONDS - SWELL_SECONDS;
    float landed = (seconds - sqrt(max(height, 0.0) / FALL)) / SPLASH_SECONDS;
    float falling = max(seconds, 0.0);
    vec3 head = source.xyz - vec3(0.0, min(FALL * falling * falling, height) * metre, 0.0);

    corner = inPosition.xy;
    vec3 toEye = normalize(EYE - head);
    vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-6);
    float pixel = pixelSize(head);
    float opacity = 0.7;
    vec3 point;
    if (landed < 0.0) {
        float width = metre * (0.005 + 0.004 * chance.y) * min(1.0 + seconds / SWELL_SECONDS, 1.0);
        // Under a pixel wide it would break into dashes, so it is drawn wider and fainter.
        float drawn = max(width, 1.5 * pixel);
        float trail = 2.5 * drawn + 2.0 * FALL * falling * 0.04 * metre;
        point = head + 0.5 * drawn * corner.x * right + vec3(0.0, trail * corner.y - 2.5 * drawn, 0.0);
        opacity *= sqrt(width / drawn);
    } else {
        point = head + 0.07 * metre * (corner.x * right + vec3(0.0, corner.y, 0.0));
        opacity *= 0.7 * step(landed, 1.0);
    }
    splash = vec3(landed, chance.z, pixel / (0.07 * metre));

    // Some places drip far more than others, and go on for longer.
    opacity *= step(chance.x, FLOW * (0.3 + 1.4 * own.y * own.y)) * step(1e-3, height) * petrichor_presence;
    opacity *= 1.0 - smoothstep(13.0, 17.0, distance(head.xz, petrichor_viewer.xz) / metre);
    light = vec4(IS_PLAIN ? vec3(1.0) : 0.5 * (petrichor_zenith + petrichor_horizon), opacity);
    gl_Position = landed < 0.0 ? projectInAir(point, opacity) : projectSplash(m_Atlas, head, 1, point, opacity);
}
