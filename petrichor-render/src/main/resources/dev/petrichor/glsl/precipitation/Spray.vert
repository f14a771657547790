// The quads of a burst: puffs of mist and droplets for a wheel, or a crown and droplets for a step. Each is a function
// of the burst's age. Lengths are in metres from where it was thrown, and all the numbers are tuned by eye.
#import "dev/petrichor/glsl/precipitation/Particle.glsl"
#import "dev/petrichor/glsl/generated/Spray.glsl"
#import "dev/petrichor/glsl/generated/Spraying.glsl"

uniform sampler2D g_Bursts;

out vec3 point;
out vec4 light;  // colour and opacity
out vec4 shape;  // the quad's corner; then its kind and its height above the ground in metres
out vec3 detail; // for mist, its place in the noise and the height at which it is full; for a crown, age, seed and blur

const float MIST = 0.0;
const float DROPLET = 1.0;
const float CROWN = 2.0;
const int PLUMES = 3;
const float GRAVITY = 9.8;
const vec3 UP = vec3(0.0, 1.0, 0.0);

// How far this corner's depth comes forward, in metres.
float nearer = 0.0;

struct Burst {
    vec3 place;
    float age;
    vec3 velocity;
    float span;
    float amount;
    float radius;
};

// Sets the point on a quad that faces the eye, and is drawn out along a smear. Returns the share of it that the size fills.
float faceTheEye(Burst burst, vec3 offset, float size, vec3 smear) {
    float metre = petrichorFrame_unitsPerMetre;
    vec3 middle = burst.place + metre * offset;
    vec3 toEye = petrichor_toEye(middle);
    float approach = dot(smear, toEye);
    smear -= toEye * approach;
    vec3 across = normalize(cross(smear + vec3(1e-5, 2e-5, 3e-5), toEye));
    // What is under a pixel wide would twinkle, so it is drawn wider and fainter.
    float drawn = max(size, 0.9 * pixelSize(middle) / metre);
    float longer = length(vec2(drawn, length(smear)));
    point = middle + metre * (across * drawn * inPosition.x + cross(toEye, across) * longer * inPosition.y);
    // In depth it lies along the smear, or it would cut a hard line across the flank of the car.
    nearer = 0.4 * size + inPosition.y * longer * clamp(approach / (length(smear) + 1e-4), -1.5, 1.5);
    return size / drawn;
}

// Mist leaves with most of the wheel's speed, and loses it to the air. So it is dense at the tyre, and hangs far behind.
// A plume is the short, narrow jet at the tyre; the other kind is the cloud that it becomes.
float placeMist(Burst burst, vec3 chance, bool plume) {
    float speed = length(burst.velocity);
    float fast = smoothstep(4.0, 32.0, speed);
    float life = plume ? 0.42 : PETRICHOR_MIST_SECONDS;
    float age = burst.age;
    float old = min(age / life, 1.0);
    float dragSeconds = plume ? 0.3 : 0.45;
    float kept = exp(-age / dragSeconds);
    float flown = dragSeconds * (1.0 - kept);
    vec3 aside = cross(burst.velocity, UP) / speed;
    float size = min(burst.radius, 0.4) + (0.45 + 0.55 * fast) * (plume ? 1.9 * pow(age, 0.8) : 1.5 * pow(age, 0.55));
    vec3 offset = 0.84 * burst.velocity * flown + petrichorSpraying_wind * (age - flown)
        + size * ((chance.x - 0.5) * (plume ? 0.7 : 1.3) * aside + (0.35 + 0.5 * chance.y) * UP);
    // Neighbours are this far apart along the trail, and must overlap.
    vec3 gap = burst.velocity * (1.0 - 0.84 * kept) * burst.span / (plume ? float(PLUMES) : 1.0);
    faceTheEye(burst, offset, size, 1.1 * gap);

    detail = vec3(vec2(2.6, 1.8) * inPosition.xy + 64.0 * chance.xz + vec2(0.0, 1.5 * age), 0.05 + 0.3 * size);
    float opacity = plume ? 0.4 * smoothstep(0.0, 0.06, old) : 0.2 * smoothstep(0.0, 0.12, old);
    opacity *= (1.0 - old) * (1.0 - old) * fast * burst.amount * sqrt(14.0 * burst.span);
    // A road is never evenly wet.
    opacity *= 0.35 + 1.3 * chance.z;
    // A puff around the camera would fill the picture, and end at the near plane.
    float range = distance(petrichor_eye, burst.place + petrichorFrame_unitsPerMetre * offset) / petrichorFrame_unitsPerMetre;
    return opacity * (petrichor_isParallel ? 1.0 : smoothstep(1.3, 3.2, range / size));
}

// The tread flings droplets up and back, and squeezes them out to the sides. A foot throws them all round.
float placeDroplet(Burst burst, vec3 chance, float turn) {
    float speed = length(burst.velocity);
    vec3 outward = vec3(cos(6.2832 * turn), 0.0, sin(6.2832 * turn));
    float vigour = speed > 0.0 ? min(0.5 + 0.09 * speed, 2.0) : 0.6 + 0.65 * min(burst.amount, 1.0);
    vec3 launch = vigour * ((0.45 + 0.7 * chance.x) * outward + (0.9 + 1.3 * chance.y) * UP) + (0.55 + 0.3 * chance.x) * burst.velocity;
    float age = burst.age;
    vec3 offset = 0.7 * min(burst.radius, 0.5) * outward + launch * age - 0.5 * GRAVITY * age * age * UP;
    vec3 passing = launch - GRAVITY * age * UP - petrichorParticles_cameraVelocity / petrichorFrame_unitsPerMetre;
    float size = 0.004 + 0.005 * chance.z;
    float filled = faceTheEye(burst, offset, size, passing * min(0.012, 0.14 / length(passing + 1e-6)));
    detail = vec3(0.0);
    return (speed > 0.0 ? 0.5 : 0.9) * filled * min(1.6 * burst.amount, 1.0) * (1.0 - smoothstep(0.3, PETRICHOR_STEP_SECONDS, age));
}

// The sheet of water that a foot pushes up, drawn as a large raindrop's splash.
float placeCrown(Burst burst, vec3 chance) {
    vec3 toEye = petrichor_toEye(burst.place);
    vec3 right = normalize(cross(UP, toEye) + 1e-6);
    // Leaning back from the eye keeps it visible from above.
    vec3 up = normalize(UP + cross(toEye, right));
    float size = petrichorFrame_unitsPerMetre * (0.16 + min(burst.radius, 1.0)) * (0.8 + 0.6 * min(burst.amount, 1.0));
    point = burst.place + size * (inPosition.x * right + 0.8 * (0.5 + 0.5 * inPosition.y) * up);
    detail = vec3(min(burst.age / 0.35, 1.0), chance.x, pixelSize(burst.place) / size);
    return 0.8 * min(1.6 * burst.amount, 1.0);
}

void place(int number, int part) {
    vec4 where = texelFetch(g_Bursts, ivec2(0, number), 0);
    vec4 motion = texelFetch(g_Bursts, ivec2(1, number), 0);
    vec4 rest = texelFetch(g_Bursts, ivec2(2, number), 0);
    Burst burst = Burst(where.xyz, where.w, motion.xyz, motion.w, rest.x, rest.y);
    vec3 chance = petrichor_hash(ivec3(rest.z, part, 0));
    bool wheel = burst.span > 0.0;
    shape.z = wheel && part <= PLUMES ? MIST : part == 0 ? CROWN : DROPLET;

    // A wheel's parts leave one after another along its path, so the trail has no beats.
    float delay = burst.span * (shape.z == MIST ? float(max(part - 1, 0)) / float(PLUMES) : fract(16.0 * chance.z));
    burst.place += petrichorFrame_unitsPerMetre * burst.velocity * delay;
    bool begun = burst.age >= delay;
    burst.age = max(burst.age - delay, 0.0);

    float opacity;
    if (shape.z == MIST) {
        opacity = placeMist(burst, chance, part > 0);
    } else if (shape.z == CROWN) {
        opacity = placeCrown(burst, chance);
    } else {
        opacity = placeDroplet(burst, chance, (float(part) + fract(64.0 * chance.y)) / float(PETRICHOR_BURST_QUADS - 1));
    }
    // The ground is taken to slope as the wheel's path does.
    vec3 fromPlace = (point - burst.place) / petrichorFrame_unitsPerMetre;
    shape.w = fromPlace.y - burst.velocity.y * dot(fromPlace.xz, burst.velocity.xz) / (dot(burst.velocity.xz, burst.velocity.xz) + 0.1);
    // Fine mist is whiter than a drop, and takes less from a lamp: by day a tail light hardly tints it.
    vec3 color = lightAt(point, petrichor_toEye(point));
    color = shape.z == MIST ? 0.55 * color + 0.35 * (petrichorFrame_zenith + petrichorFrame_horizon) : color;
    color = petrichorFrame_plainParticles > 0.0 ? vec3(1.0) : color;
    light = vec4(color, begun && isOnThisSideOfGlass(burst.place, burst.place) ? opacity * petrichorFrame_presence : 0.0);
}

void main() {
    int number = int(inPosition.z) / PETRICHOR_BURST_QUADS;
    point = vec3(0.0);
    light = vec4(0.0);
    shape = vec4(inPosition.xy, 0.0, 0.0);
    detail = vec3(0.0);
    if (number < int(petrichorSpraying_bursts)) {
        place(number, int(inPosition.z) - number * PETRICHOR_BURST_QUADS);
    }
    gl_Position = project(point, light.a - 0.002, nearer * petrichorFrame_unitsPerMetre - depthError(point));
}
