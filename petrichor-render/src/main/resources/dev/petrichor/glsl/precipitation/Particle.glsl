// What the vertex shaders of drops, splashes and flakes share.
#import "dev/petrichor/glsl/precipitation/Glass.glsl"
#import "dev/petrichor/glsl/precipitation/Raindrop.glsl"
#import "dev/petrichor/glsl/precipitation/FallMap.glsl"
#import "dev/petrichor/glsl/generated/Fall.glsl"
#import "dev/petrichor/glsl/generated/Particles.glsl"

#define VELOCITY petrichorFall_velocity
#define CLOCK petrichorFall_clock
#define CUBE petrichorFall_cube(int(inTexCoord.w))

in vec3 inPosition; // the particle's seed
in vec4 inTexCoord; // the quad's corner, the particle's rank from 0 to 1, and its cube

// The intensities of rain and snow. Without the map, both are that of the kind being drawn, at the viewer.
vec2 fallAt(vec3 at) {
    if (petrichorParticles_hasMap > 0.0) {
        return petrichor_fallAt(g_PetrichorAtlas, petrichorParticles_mapCorner, petrichorParticles_mapTexelsPerUnit, at);
    }
    return vec2(petrichorFall_intensity);
}

// A metre, as particles measure their size and their speed. For a parallel camera it grows with the picture.
#define PARTICLE_METRE (petrichorFrame_unitsPerMetre * petrichorParticles_scale)

// Particles behind the camera are wasted, so a cube is centred ahead of it. A parallel camera's lies on what it looks at.
vec3 cubeCentre() {
    return petrichor_isParallel ? petrichorParticles_focus : petrichor_eye - 0.25 * CUBE.w * petrichor_backward;
}

// The metres from the camera, which set how large and how strong a particle is. A parallel camera is given a mix.
float rangeOf(vec3 at, float chance) {
    return petrichor_isParallel ? 5.0 + 9.0 * chance : distance(petrichor_eye, at) / petrichorFrame_unitsPerMetre;
}

// A particle's seed in its cube, which is fixed in the world and not in the scene. Each layer is shifted against the last.
vec3 anchored(vec3 seed) {
    return seed + petrichorParticles_layer * vec3(0.382, 0.570, 0.755) - petrichorFall_cubeOrigin(int(inTexCoord.w)).xyz;
}

// A drop is a wide lens on the sky above it.
vec3 lightAt(vec3 at, vec3 toEye) {
    const vec3 LUMINANCE = vec3(0.21, 0.72, 0.07);
    vec3 sky = 0.5 * (petrichorFrame_zenith + petrichorFrame_horizon);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(petrichorParticles_lamps); i++) {
        vec4 place = petrichorParticles_lampPlace(i);
        vec4 color = petrichorParticles_lampColor(i);
        vec4 cone = petrichorParticles_lampCone(i);
        float beam = clamp((dot(cone.xyz, normalize(at - place.xyz + 1e-9)) - cone.w) / (color.w - cone.w), 0.0, 1.0);
        sum += beam * petrichor_dropLampLight(at, toEye, place, color.rgb, 1.0 / petrichorFrame_unitsPerMetre, petrichorParticles_inverseSquare > 0.0);
    }
    // By night rain is drawn lighter than its sky, as a film lights it, or only a lamp would show that it rains.
    // A lamp's glint in a drop is so bright that it pales. Both are tuned by eye.
    return sky * clamp(0.06 / (dot(sky, LUMINANCE) + 1e-6), 1.0, 4.5) + mix(sum, vec3(dot(sum, LUMINANCE)), 0.45);
}

// 1 for a particle that eddies carry straight down into a lee, and 0 for one that comes along the rain.
float straightDown() {
    return step(fract(4096.0 * inPosition.y), PETRICHOR_STRAIGHT_DOWN);
}

// Which of some paces a particle falls at, from 0. ParticleQuads is the Java twin.
float paceOf(float paces) {
    return floor(fract(4096.0 * inPosition.x) * paces);
}

// Particles join by rank as their share grows.
float joined(float share) {
    share *= min(petrichorParticles_density - petrichorParticles_layer, 1.0);
    return clamp((share - inTexCoord.z) * 25.0, 0.0, 1.0) * petrichorFrame_presence;
}

// A particle's colour and opacity as they are drawn. One that is dimmed fades, or snow would turn to soot.
vec4 shown(vec4 light) {
    vec3 color = petrichorFrame_plainParticles > 0.0 ? vec3(1.0) : light.rgb * max(petrichorParticles_brightness, 1.0);
    return vec4(color, light.a * min(petrichorParticles_brightness, 1.0));
}
