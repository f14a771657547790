// Weather for any OpenGL engine, from WeatherAtlas. Needs Noise.glsl, Pattern.glsl, Shelter.glsl, Cover.glsl,
// RegionalWater.glsl, WetLook.glsl, Absorption.glsl, Puddles.glsl and Raindrop.glsl.

// Points are in metres, normals are unit vectors, and colours are linear.

uniform sampler2D petrichor_atlas;
uniform vec4 petrichor_uniforms[25];

// Not API: it follows the layout that WeatherAtlas writes.
vec4 petrichor_shelterVector(int index) {
    return petrichor_uniforms[index];
}

// How much rain or snow reaches a point in the air, from 0 to 1.
float petrichor_precipitationAt(vec3 point) {
    vec3 inMap = point * petrichor_uniforms[20].w;
    float exposure = max(
        petrichor_airExposure(petrichor_atlas, inMap, 0), PETRICHOR_STRAIGHT_DOWN * petrichor_airExposure(petrichor_atlas, inMap, 1));
    return petrichor_uniforms[23].w * exposure * step(petrichor_uniforms[22].w, point.y);
}

// How enclosed a point within 7 m of the viewer is: 0 in the open, 1 under an overhang, 2 indoors and 3 in a solid.
int petrichor_coverAt(vec3 point) {
    return petrichor_cover(petrichor_atlas, point * petrichor_uniforms[20].w);
}

// The film, absorbed water, puddle level and snow cover that reach a surface, each from 0 to 1.
vec4 petrichor_waterAt(vec3 point, vec3 normal) {
    PetrichorWaterGrid grid = PetrichorWaterGrid(
        petrichor_uniforms[21].xyz, petrichor_uniforms[22].xy, petrichor_uniforms[22].z, petrichor_uniforms[21].w);
    vec4 stores = petrichor_regionalWater(petrichor_atlas, grid, point);
    vec3 toEye = normalize(petrichor_uniforms[20].xyz - point + 1e-6);
    PetrichorReceiver receiver = PetrichorReceiver(point * petrichor_uniforms[20].w, normal, toEye, 0.0, 0.0);
    float exposure = petrichor_surfaceExposure(petrichor_atlas, receiver, petrichor_inLee(stores), false).x;
    return stores * exposure * step(petrichor_uniforms[22].w, point.y);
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
    vec3 now = petrichor_dropPosition(seed, pace, petrichor_uniforms[24].xyz, petrichor_uniforms[20].xyz, petrichor_uniforms[24].w);
    return now - petrichor_uniforms[23].xyz * pace * secondsAgo;
}
