// The sky in a film of water, with no light probe. Needs Noise.glsl and Shelter.glsl.

const vec2 PETRICHOR_SKYLINE_CENTRE = vec2(768.0, 1280.0);

// The share of light that a film reflects: Schlick's approximation, with roughness capping the grazing peak.
float petrichor_filmReflectance(float cosine, float roughness) {
    return 0.03 + (0.97 - roughness) * pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0);
}

// The sky's colour in a direction. Clouds mottle it, which is what makes a flat sheet read as a mirror.
vec3 petrichor_skyColor(vec3 zenith, vec3 horizon, float cloudCover, vec3 direction) {
    float height = max(direction.y, 0.0);
    float clouds = petrichor_noise(direction.xz * 2.2 / (height + 0.25)).x;
    // The contrast is tuned by eye.
    return mix(horizon, zenith, sqrt(height)) * (1.0 + 0.5 * cloudCover * (clouds - 0.5));
}

// How much of a reflected ray gets past the skyline, from 0 to 1. Buildings show as dark shapes in a wet street.
// jitter, from 0 to 1, moves the steps, so that their gaps blur and do not show as copies of a roof.
float petrichor_skyVisibility(
    sampler2D atlas, PetrichorShelter shelter, vec3 point, vec3 direction, float jitter, int steps
) {
    vec3 start = petrichor_toGrid(shelter, point) - shelter.skyline.xyz;
    // Steps grow evenly from 5 to 240 voxels.
    float growth = pow(48.0, 1.0 / float(max(steps, 1)));
    float travelled = 5.0 * pow(growth, jitter);
    float clearance = 1.0;
    for (int i = 0; i < steps; i++) {
        vec3 at = start + direction * travelled;
        vec2 texel = clamp(at.xz * 0.5, -255.0, 255.0);
        float level = textureLod(atlas, (PETRICHOR_SKYLINE_CENTRE + texel) / PETRICHOR_ATLAS_SIZE, 0.0).r * 255.0;
        bool known = level > 0.5 && petrichor_largest(texel) < 255.0;
        // Two layers are forgiven, so that the ground does not hide the sky from itself.
        clearance = min(clearance, known ? (at.y + 2.0 - 2.0 * (level - 64.0)) / travelled : 1.0);
        travelled *= growth;
    }
    return smoothstep(-0.09, 0.05, min(clearance, direction.y + 0.04));
}
