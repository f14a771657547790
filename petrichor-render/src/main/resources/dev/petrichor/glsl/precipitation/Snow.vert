#import "dev/petrichor/glsl/precipitation/Particle.glsl"
#import "dev/petrichor/glsl/precipitation/Snowflake.glsl"

out vec3 point;
out vec4 light; // colour and opacity
out vec4 flake; // corner, spin and softness
out float down; // whether it comes straight down

const float SHUTTER_SECONDS = 1.0 / 90.0;

void placeFlake(vec3 path, vec3 chance, float pace, float fade) {
    float metre = petrichorFrame_unitsPerMetre;
    float wind = length(VELOCITY.xz) / metre;
    vec3 middle = path + metre * petrichor_flakeStray(chance, path / metre + vec3(petrichorFall_eddyOrigin, 0.0).xzy, CLOCK, wind);
    if (!isOnThisSideOfGlass(middle, middle)) {
        return;
    }
    float intensity = fallAt(middle).y;
    vec3 toEye = petrichor_toEye(middle);
    float range = rangeOf(middle, fract(16.0 * chance.x));

    // A gale breaks the large flakes up. Farther ones stand for several.
    float size = PARTICLE_METRE * (0.007 + 0.013 * chance.z * chance.z * (0.5 + intensity) / (1.0 + 0.06 * wind));
    size *= (1.0 + 0.14 * range) * petrichorParticles_size;
    // One too near to focus on is a wide, faint disc; one under two pixels would twinkle.
    float drawn = max(size + metre * 0.012 * (1.0 - smoothstep(0.3, 1.6, range)), 2.2 * pixelSize(middle));
    vec3 smear = (VELOCITY * pace * petrichorParticles_scale - petrichorParticles_cameraVelocity) * SHUTTER_SECONDS;
    smear -= toEye * dot(smear, toEye);
    vec3 across = normalize(cross(smear, toEye) + 1e-9);
    float longer = drawn + length(smear);
    flake.xy = vec2(inTexCoord.x, 2.0 * inTexCoord.y - 1.0);
    point = middle + 0.5 * (across * drawn * flake.x + cross(toEye, across) * longer * flake.y);
    flake.z = PETRICHOR_TURN * (CLOCK * floor(90.0 * chance.y - 45.0) + chance.x);
    flake.w = clamp(2.0 * (1.0 - size / drawn) + smoothstep(2.0, 4.0, longer / drawn), 0.0, 1.0);

    float opacity = (0.6 + 0.4 * chance.y) * pow(size / drawn, 1.5) * pow(drawn / longer, 0.35);
    opacity *= fade * smoothstep(0.15, 0.5, range);
    opacity *= petrichor_snowSheets(inPosition, wind) * joined(1.04 * pow(intensity, 0.9));

    // Snow is white, so it shows against the sky that lights it.
    // From above it has to show against lying snow too.
    vec3 lit = lightAt(middle, toEye) * (1.0 + smoothstep(0.3, 0.6, petrichor_backward.y) * smoothstep(2.0, 5.0, range));
    light = vec4(1.5 * mix(lit, vec3(dot(lit, vec3(0.21, 0.72, 0.07))), 0.4), opacity);
    light = shown(light);
    gl_Position = projectInAir(point, opacity);
}

void main() {
    vec3 chance = petrichor_hash(ivec3(inPosition * 16777216.0));
    float pace = (12.0 + paceOf(9.0)) / 16.0;
    vec3 centre = cubeCentre();
    vec3 path = petrichor_dropPosition(anchored(inPosition), pace, CUBE.xyz, centre, CUBE.w);
    float fade = petrichor_cubeFade(path - centre, CUBE.w);

    point = path;
    light = vec4(0.0);
    flake = vec4(0.0);
    down = straightDown();
    gl_Position = OFF_SCREEN;
    // Most flakes are out of the picture, however far they stray.
    if (fade > 0.0 && mayBeSeen(path, 1.3 * PARTICLE_METRE)) {
        placeFlake(path, chance, pace, fade);
    }
}
