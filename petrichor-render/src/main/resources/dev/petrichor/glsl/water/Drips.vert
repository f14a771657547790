// A drip swells at its source, falls, and splashes. Like a raindrop it is a function of time, so nothing is simulated.
#import "dev/petrichor/glsl/precipitation/Glass.glsl"
#import "dev/petrichor/glsl/generated/Dripping.glsl"
#import "dev/petrichor/glsl/generated/Drips.glsl"

uniform sampler2D g_Sources;

const float CYCLE_SECONDS = 2.0;
const float SWELL_SECONDS = 0.15;
const float SPLASH_SECONDS = 0.22;
// Half of gravity, less a little for the air.
const float FALL = 4.6;

in vec3 inPosition; // the quad's corner, and its number, which counts the drops of each source in turn

out vec4 light; // colour and opacity
out vec2 corner;
out vec3 splash; // age (negative while it falls), seed and blur

void main() {
    float metre = petrichorFrame_unitsPerMetre;
    int number = int(inPosition.z) / PETRICHOR_DROPS_PER_SOURCE;
    float drop = mod(inPosition.z, float(PETRICHOR_DROPS_PER_SOURCE));
    vec4 source = texelFetch(g_Sources, ivec2(number % PETRICHOR_DRIP_SOURCES_SIDE, number / PETRICHOR_DRIP_SOURCES_SIDE), 0);
    // An eave's number changes as the viewer moves, and a rope's place as it swings; so each is known by the other.
    bool eave = number < PETRICHOR_EAVE_SOURCES;
    ivec3 name = eave ? ivec3(floor(source.xyz * 32.0 / metre + 0.37)) & 8191 : ivec3(number);
    source.xyz += eave ? petrichorDripping_eavesOrigin : -petrichorFrame_origin;
    vec3 own = petrichor_hash(name);
    float cycles = petrichorDripping_clock / CYCLE_SECONDS + own.x + drop / float(PETRICHOR_DROPS_PER_SOURCE) * (0.9 + 0.2 * own.z);
    vec3 chance = petrichor_hash(name + ivec3(mod(floor(cycles), 512.0), drop, 0));
    // It lands on a moving shelter that is in its way, and one overhead keeps its source dry.
    float height = min(source.w, source.y - max(petrichorFrame_waterLevel, petrichor_movingTop(g_PetrichorAtlas, source.xyz))) / metre;
    float seconds = fract(cycles) * CYCLE_SECONDS - SWELL_SECONDS;
    float landed = (seconds - sqrt(max(height, 0.0) / FALL)) / SPLASH_SECONDS;
    float falling = max(seconds, 0.0);
    vec3 head = source.xyz - vec3(0.0, min(FALL * falling * falling, height) * metre, 0.0);

    corner = inPosition.xy;
    vec3 toEye = petrichor_toEye(head);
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
    opacity *= step(chance.x, petrichorDripping_flow * (0.3 + 1.4 * own.y * own.y)) * step(1e-3, height) * petrichorFrame_presence;
    opacity *= 1.0 - smoothstep(13.0, 17.0, distance(head.xz, petrichorFrame_viewer.xz) / metre);
    opacity *= float(isOnThisSideOfGlass(head, head));
    light = vec4(petrichorFrame_plainParticles > 0.0 ? vec3(1.0) : 0.5 * (petrichorFrame_zenith + petrichorFrame_horizon), opacity);
    gl_Position = landed < 0.0 ? projectInAir(point, opacity) : projectSplash(g_PetrichorAtlas, head, 1, point, opacity);
}
