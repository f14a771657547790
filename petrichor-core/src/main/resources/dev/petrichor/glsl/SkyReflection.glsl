// The sky in a film of water, with no light probe. Needs Noise.glsl and Shelter.glsl.

const vec2 PETRICHOR_SKYLINE_CENTRE = vec2(768.0, 1280.0);

// The share of light that a film reflects: Schlick's approximation, with roughness capping the grazing peak.
// Below about 6 degrees the relief under the film hides it, so far ground does not turn into a lake.
float petrichor_filmReflectance(float cosine, float roughness) {
    return 0.03 + (0.97 - roughness) * pow(1.0 - clamp(cosine, 0.1, 1.0), 5.0);
}

// The sky's colour in a direction. Clouds mottle it, which is what makes a flat sheet read as a mirror.
vec3 petrichor_skyColor(vec3 zenith, vec3 horizon, float cloudCover, vec3 direction) {
    float height = max(direction.y, 0.0);
    float clouds = petrichor_noise(direction.xz * 2.2 / (height + 0.25)).x;
    // The contrast is tuned by eye.
    return mix(horizon, zenith, sqrt(height)) * (1.0 + 0.5 * cloudCover * (clouds - 0.5));
}

// How far above the skyline a reflected ray passes, as a slope: below 0 it meets a building, the lower the deeper.
// jitter, from 0 to 1, moves the steps, so that the gaps between them break up and do not show as bands.
float petrichor_skylineClearance(
    sampler2D atlas, PetrichorShelter shelter, vec3 point, vec3 direction, float jitter, int steps
) {
    vec3 start = petrichor_toGrid(shelter, point) - shelter.skyline.xyz;
    // Steps grow evenly from 10 to 240 voxels.
    float growth = pow(24.0, 1.0 / float(steps));
    float travelled = 10.0 * pow(growth, jitter);
    float clearance = direction.y + 0.04;
    for (int i = 0; i < steps; i++) {
        vec3 at = start + direction * travelled;
        vec2 texel = clamp(at.xz * 0.5, -255.0, 255.0);
        vec2 levels = textureLod(atlas, (PETRICHOR_SKYLINE_CENTRE + texel) / PETRICHOR_ATLAS_SIZE, 0.0).rg * 255.0;
        vec2 heights = 2.0 * (levels - 64.0);
        bool known = levels.x > 0.5 && petrichor_largest(texel) < 255.0;
        // Over the top or under an arch. Two layers are forgiven, so that ground does not hide the sky from itself.
        float room = max(at.y + 2.0 - heights.x, 2.0 * (heights.y - at.y));
        clearance = min(clearance, known ? room / travelled : 1.0);
        travelled *= growth;
    }
    return clearance;
}

// What a film mirrors. It smears the skyline up and down, and the tail of that smear finds some sky from the deepest
// yard. The shares are tuned by eye.
vec3 petrichor_mirroredColor(vec3 sky, float clearance) {
    float sharp = smoothstep(-0.16, 0.1, clearance);
    float smeared = 1.0 / (1.0 - 2.4 * min(clearance, 0.0));
    return sky * (0.55 * sharp + 0.45 * smeared);
}

// No film is flat: it lies unevenly, and drops pock it. Returns a tilt along X and Z, and a jitter from 0 to 1.
// metres: a place on the surface. blur: the metres that a pixel covers, below which detail fades and does not sparkle.
vec3 petrichor_filmWaver(vec2 metres, float blur) {
    vec3 broad = petrichor_noise(2.3 * metres) - 0.5;
    vec3 fine = petrichor_noise(mat2(13.6, 10.2, -10.2, 13.6) * metres) - 0.5;
    return vec3(0.14 * broad.xy + 0.26 * fine.xy / (1.0 + 20.0 * blur), 0.5 + fine.z);
}
