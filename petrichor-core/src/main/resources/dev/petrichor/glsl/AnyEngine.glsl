// Weather for any OpenGL engine, from WeatherAtlas. Needs Noise.glsl, Pattern.glsl, Shelter.glsl, RegionalWater.glsl,
// WetLook.glsl, Absorption.glsl, Puddles.glsl and Raindrop.glsl.

// Points are in metres, normals are unit vectors, and colours are linear.

uniform sampler2D petrichor_atlas;
uniform vec4 petrichor_uniforms[19];

// Not API: it follows the layout that WeatherAtlas writes.
PetrichorShelter petrichor_unpackShelter() {
    vec4 shown = sign(vec4(petrichor_uniforms[6].w, petrichor_uniforms[7].w, petrichor_uniforms[8].w, petrichor_uniforms[9].w));
    return PetrichorShelter(
        petrichor_uniforms[0], petrichor_uniforms[1], petrichor_uniforms[2], petrichor_uniforms[3],
        petrichor_uniforms[4], petrichor_uniforms[5], int(dot(shown, vec4(1.0))),
        petrichor_uniforms[14].xyz * petrichor_uniforms[14].w);
}

// Not API either.
vec4 petrichor_movingVector(int index) {
    return petrichor_uniforms[6 + index];
}

// How much rain or snow reaches a point in the air near the viewer, from 0 to 1.
float petrichor_precipitationAt(vec3 point) {
    float exposure = petrichor_airExposure(petrichor_atlas, petrichor_unpackShelter(), point * petrichor_uniforms[14].w);
    return petrichor_uniforms[17].w * exposure * step(petrichor_uniforms[16].w, point.y);
}

// The film, absorbed water, puddle level and snow cover that reach a surface, each from 0 to 1.
vec4 petrichor_waterAt(vec3 point, vec3 normal) {
    PetrichorWaterGrid grid = PetrichorWaterGrid(petrichor_uniforms[15].xyz, petrichor_uniforms[16].xy, petrichor_uniforms[16].z);
    vec3 inMap = point * petrichor_uniforms[14].w;
    float exposure = petrichor_surfaceExposure(petrichor_atlas, petrichor_unpackShelter(), inMap, normal);
    return petrichor_regionalWater(petrichor_atlas, grid, point) * exposure * step(petrichor_uniforms[16].w, point.y);
}

// Darkens and smooths a surface by its film, absorbed water and puddles. Call it before lighting.
// pixel: the metres that a pixel covers there.
void petrichor_wet(vec3 point, vec3 normal, float pixel, inout vec3 color, inout float roughness) {
    vec4 water = petrichor_waterAt(point, normal);
    float depth = petrichor_puddleDepth(petrichor_grain(point.xz, pixel), 0.0, 0.0, normal.y, water.z);
    float puddle = petrichor_puddleMask(depth, pixel);
    float film = max(water.x, puddle);
    color = petrichor_soakedColor(petrichor_wetColor(color, film, 1.0), water.y * petrichor_porosityOf(-1.0, roughness, 0.0));
    color = petrichor_submergedColor(color, puddle);
    roughness = petrichor_wetRoughness(roughness, petrichor_gloss(film, 1.0));
    roughness = mix(roughness, min(roughness, 0.03), puddle);
}

// Where a drop or flake of any number is, or was a moment ago. Together they fill a cube of 16 m around the viewer.
vec3 petrichor_dropAt(int number, float secondsAgo) {
    float pace = float(14 + number % 5) / 16.0;
    vec3 seed = petrichor_hash(ivec3(number, 0, 0));
    vec3 now = petrichor_dropPosition(seed, pace, petrichor_uniforms[18].xyz, petrichor_uniforms[14].xyz, petrichor_uniforms[18].w);
    return now - petrichor_uniforms[17].xyz * pace * secondsAgo;
}
