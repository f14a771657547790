#import "Common/ShaderLib/GLSLCompat.glsllib"
#define PETRICHOR_FRAME m_Frame
#import "Petrichor/Frame.glsllib"
#import "dev/petrichor/glsl/Raindrop.glsl"
#import "dev/petrichor/glsl/Splash.glsl"

uniform mat4 g_ViewProjectionMatrix;
uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec2 g_Resolution;
uniform sampler2D m_Atlas;
uniform highp sampler2D m_Landings;

// Written by Rainfall.
uniform vec4 m_Rain[13];
#define VELOCITY m_Rain[0].xyz
#define INTENSITY m_Rain[0].w
#define SPLASH_CLOCK m_Rain[1].x
// For each of three nested cubes: how far the rain has fallen in sides of it, and that side.
#define FIRST_CUBE 2
// For each of four lamps: position and inverse radius, then colour.
#define FIRST_LAMP 5

attribute vec3 inPosition; // the particle's seed
attribute vec4 inTexCoord; // the quad's corner, the particle's rank from 0 to 1, and its cube

varying vec3 point;
varying vec4 light;  // colour and opacity
varying vec2 corner;
varying vec4 splash; // age, seed (negative for a ring), blur, and the height of the air above it

// How much of the world one pixel covers at a point.
float pixelSize(vec3 at) {
    return 2.0 * abs((g_ViewProjectionMatrix * vec4(at, 1.0)).w) / (g_ProjectionMatrix[1][1] * g_Resolution.y);
}

// A drop is a wide lens on the sky above it.
vec3 lightAt(vec3 at, vec3 toEye) {
    vec3 sum = 0.5 * (petrichor_zenith + petrichor_horizon);
    for (int i = FIRST_LAMP; i < FIRST_LAMP + 8; i += 2) {
        sum += petrichor_dropLampLight(at, toEye, m_Rain[i], m_Rain[i + 1].rgb, 1.0 / petrichor_unitsPerMetre);
    }
    return sum;
}

#ifdef SPLASHES
void placeParticle(PetrichorShelter shelter, float metre) {
    float turns = SPLASH_CLOCK + inPosition.x;
    vec3 chance = petrichor_hash(ivec3(inPosition.yz * 16777216.0, mod(floor(turns), 1024.0)));
    float side = min((inTexCoord.w < 0.5 ? 10.0 : 26.0) * metre, 228.0 / shelter.volume.w);
    vec3 place = petrichor_dropPosition(chance, 0.0, vec3(0.0), shelter.viewer, side);
    vec3 landing;
    vec3 normal;
    bool lands = petrichor_landing(m_Landings, shelter, place.xz, chance.y < 0.5, landing, normal);
    landing = lands ? landing : place;

    vec3 toEye = normalize(g_CameraPosition - landing);
    vec3 right = normalize(cross(normal, toEye) + 1e-6);
    // Leaning back from the eye keeps a splash visible from above, and never dips it under its surface.
    vec3 up = normalize(normal + cross(toEye, right));
    float size = metre * (0.03 + 0.035 * fract(chance.y * 64.0)) * (0.55 + 0.45 * INTENSITY);
    // Every other one on level ground is the ring that a drop leaves, lying just above the surface.
    bool ring = fract(chance.y * 256.0) < 0.5 && normal.y > 0.98;
    size *= ring ? 1.5 : 1.0;
    vec3 away = cross(normal, right) * (2.0 * corner.y - 1.0) + 0.06 * normal;
    point = landing + size * (corner.x * right + (ring ? away : corner.y * up));

    // The same rule as the ground under it, and nothing from beneath a roof.
    float opacity = lands && dot(normal, toEye) > 0.0 ? (ring ? 0.26 : 0.42) : 0.0;
    opacity *= petrichor_surfaceExposure(m_Atlas, shelter, landing, normal);
    opacity *= petrichor_cubeFade(vec3(place.x, shelter.viewer.y, place.z) - shelter.viewer, side);
    light = vec4(lightAt(landing, toEye), opacity);
    float blur = pixelSize(landing) / size / (ring ? sqrt(max(dot(normal, toEye), 0.05)) : 1.0);
    splash = vec4(fract(turns), ring ? -1.0 : fract(chance.y * 16.0), blur, landing.y + 3.0 / shelter.volume.w);
}
#else
void placeParticle(PetrichorShelter shelter, float metre) {
    vec4 cube = m_Rain[FIRST_CUBE + int(inTexCoord.w)];
    vec3 chance = petrichor_hash(ivec3(inPosition * 16777216.0));
    float pace = (14.0 + floor(chance.x * 5.0)) / 16.0;
    // Drops behind the camera are wasted, so the cube is centred ahead of the viewer.
    vec3 centre = shelter.viewer - 0.25 * cube.w * vec3(g_ViewMatrix[0].z, g_ViewMatrix[1].z, g_ViewMatrix[2].z);
    vec3 head = petrichor_dropPosition(inPosition, pace, cube.xyz, centre, cube.w);
    vec3 toEye = normalize(g_CameraPosition - head);
    float range = distance(g_CameraPosition, head) / metre;

    // The streak is what the drop covers in about a thirtieth of a second. Farther ones stand for several drops.
    float exposureTime = (0.022 + 0.026 * chance.y) * (1.0 + 0.03 * range);
    vec3 along = head - VELOCITY * pace * exposureTime * corner.y;
    float width = metre * (0.0011 + 0.0018 * INTENSITY * chance.z) * (1.0 + 0.45 * range);
    // Under a pixel wide it would break into dashes, so it is drawn wider and fainter.
    float drawn = max(width, 1.5 * pixelSize(head));
    point = along + normalize(cross(VELOCITY, toEye) + 1e-6) * 0.5 * drawn * corner.x;

    float opacity = (0.12 + 0.26 * chance.z * chance.z) * (0.7 + 0.1 * min(range, 9.0)) * width / drawn;
    opacity *= petrichor_cubeFade(head - centre, cube.w) * smoothstep(0.3, 1.0, range);
    light = vec4(lightAt(head, toEye), opacity);
    splash = vec4(0.0);
}
#endif

void main() {
    corner = inTexCoord.xy;
    placeParticle(petrichor_frameShelter(), petrichor_unitsPerMetre);
    // Particles join by rank as the rain grows. Drizzle has many drops for its little water.
    float share = pow(INTENSITY, 0.45);
    light.a *= clamp((share - inTexCoord.z) * 25.0, 0.0, 1.0) * petrichor_presence;
#ifdef PLAIN
    light.rgb = vec3(1.0);
#endif
    gl_Position = light.a > 0.0 ? g_ViewProjectionMatrix * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
