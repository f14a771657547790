#import "dev/petrichor/glsl/precipitation/Particle.glsl"
#import "dev/petrichor/glsl/precipitation/Splash.glsl"

out vec3 point;
out vec4 light;  // colour and opacity
out vec2 corner;
out vec4 splash; // age, seed (negative for a ring) and blur; then 1 if it comes straight down, plus twice a splash's cascade

// Drizzle has many drops for its little water.
vec4 litAndShown(vec3 at, vec3 toEye, float opacity, float intensity) {
    return shown(vec4(lightAt(at, toEye), opacity * joined(pow(intensity, 0.45))));
}

#ifdef SPLASHES
void main() {
    float metre = petrichorFrame_unitsPerMetre;
    corner = inTexCoord.xy;
    float turns = CLOCK + inPosition.x;
    vec3 chance = petrichor_hash(ivec3(inPosition.yz * 16777216.0, mod(floor(turns), 1024.0)));
    float side = CUBE.w;
    // A splash belongs to a ray, which is named at height 0 so that it stays put as the viewer climbs.
    vec3 ground = petrichorFrame_viewer - vec3(0.0, 1.5 * metre, 0.0);
    vec2 slant = (1.0 - straightDown()) * petrichorShelter_rainSlope * ground.y / side;
    vec3 place = petrichor_dropPosition(anchored(chance) - vec3(slant.x, 0.0, slant.y), 0.0, vec3(0.0), ground, side);
    place.y = ground.y;
    vec3 landing;
    vec3 normal;
    PetrichorCascade cascade = petrichor_landingCascade(place, 8.0 * metre);
    float share = petrichor_landing(g_PetrichorAtlas, cascade, place, int(straightDown()), landing, normal);
    // A sea stops the ray first, if that gets so far.
    bool onWater = petrichorFrame_waterLevel > (landing == place ? -1e29 : landing.y);
    if (onWater) {
        vec2 slope = (1.0 - straightDown()) * petrichorShelter_rainSlope;
        landing = place + vec3(-slope.x, 1.0, -slope.y) * (petrichorFrame_waterLevel + 0.02 * metre - place.y);
        normal = vec3(0.0, 1.0, 0.0);
        share = 1.0;
    }
    float intensity = fallAt(landing).x;

    vec3 toEye = petrichor_toEye(landing);
    vec3 right = normalize(cross(normal, toEye) + 1e-6);
    // Leaning back from the eye keeps a splash visible from above, and never dips it under its surface.
    vec3 up = normalize(normal + cross(toEye, right));
    float size = metre * (0.03 + 0.035 * fract(chance.y * 64.0)) * (0.55 + 0.45 * intensity) * sqrt(petrichorParticles_size);
    // Every other one on level ground is the ring that a drop leaves, lying just above the surface.
    bool ring = fract(chance.y * 256.0) < (onWater ? 0.75 : 0.5) && normal.y > 0.98;
    size *= ring ? (onWater ? 4.5 : 1.5) : 1.0;
    vec3 away = cross(normal, right) * (2.0 * corner.y - 1.0) + 0.06 * normal;
    point = landing + size * (corner.x * right + (ring ? away : corner.y * up));

    // Nothing shows from beneath a roof, but a side-on parallel camera sees its ground edge on.
    float opacity = share > fract(chance.y * 1024.0) && dot(normal, toEye) > -1e-3 ? (ring && !onWater ? 0.26 : 0.42) : 0.0;
    opacity *= petrichor_cubeFade(place - ground, side);
    light = vec4(0.0);
    splash = vec4(0.0);
    gl_Position = OFF_SCREEN;
    if (opacity > 0.0 && mayBeSeen(landing, 2.0 * size) && isOnThisSideOfGlass(landing + size * up, landing + size * up)) {
        light = litAndShown(landing, toEye, opacity, intensity);
        float blur = pixelSize(landing) / size / (ring ? sqrt(max(dot(normal, toEye), 0.05)) : 1.0);
        splash = vec4(fract(turns), ring ? -1.0 : fract(chance.y * 16.0), blur, 2.0 * float(cascade.number) + straightDown());
        gl_Position = projectSplash(g_PetrichorAtlas, landing, int(straightDown()), point, light.a);
    }
}
#else
void placeStreak(vec3 head, vec3 chance, vec3 falling, float fade) {
    float range = rangeOf(head, fract(16.0 * chance.x));

    // The streak is what the drop covers in about a thirtieth of a second. Farther ones stand for several drops.
    float exposureTime = (0.022 + 0.026 * chance.y) * (1.0 + 0.03 * range) * sqrt(petrichorParticles_size);
    vec3 passing = falling - petrichorParticles_cameraVelocity;
    // A fast camera has a shorter exposure, or its streaks would be too faint to see.
    passing *= min(1.0, 2.0 * length(falling) / length(passing + 1e-9));
    if (!isOnThisSideOfGlass(head, head - passing * exposureTime)) {
        return;
    }

    float intensity = fallAt(head).x;
    vec3 toEye = petrichor_toEye(head);
    vec3 along = head - passing * exposureTime * inTexCoord.y;
    float width = PARTICLE_METRE * (0.0011 + 0.0018 * intensity * chance.z) * (1.0 + 0.45 * range) * petrichorParticles_size;
    // Under a pixel wide it would break into dashes, so it is drawn wider and fainter.
    float drawn = max(width, 1.5 * pixelSize(head));
    point = along + normalize(cross(passing, toEye) + 1e-6) * 0.5 * drawn * inTexCoord.x;

    float opacity = (0.12 + 0.26 * chance.z * chance.z) * (0.7 + 0.1 * min(range, 9.0)) * width / drawn;
    // The drop has the same light however long a streak the camera's motion makes of it.
    float slack = 0.05 * length(falling) + 1e-9;
    opacity *= min((length(cross(falling, toEye)) + slack) / (length(cross(passing, toEye)) + slack), 2.0);
    // Seen from above, streaks are short and lie over busy ground, and need more strength to be read.
    opacity *= 1.0 + 1.5 * smoothstep(0.3, 0.8, petrichor_backward.y) * smoothstep(3.0, 6.0, range);
    light = litAndShown(head, toEye, opacity * fade * smoothstep(0.3, 1.0, range), intensity);
    gl_Position = projectInAir(point, light.a);
}

void main() {
    vec4 cube = CUBE;
    vec3 chance = petrichor_hash(ivec3(inPosition * 16777216.0));
    float pace = (14.0 + paceOf(5.0)) / 16.0;
    vec3 centre = cubeCentre();
    vec3 head = petrichor_dropPosition(anchored(inPosition), pace, cube.xyz, centre, cube.w);
    vec3 falling = VELOCITY * pace * petrichorParticles_scale;
    float fade = petrichor_cubeFade(head - centre, cube.w);

    corner = inTexCoord.xy;
    point = head;
    light = vec4(0.0);
    splash = vec4(0.0, 0.0, 0.0, straightDown());
    gl_Position = OFF_SCREEN;
    // Most drops are out of the picture.
    float longest = 0.18 * length(falling) * sqrt(petrichorParticles_size);
    if (fade > 0.0 && mayBeSeen(head, longest)) {
        placeStreak(head, chance, falling, fade);
    }
}
#endif
