// The weather on one pixel of one draw. Every kind of wet fragment shader starts here.
#ifdef PETRICHOR_FOLIAGE
    #define PETRICHOR_ALL_FOLIAGE true
#endif
#ifndef PETRICHOR_VIEW
    #define PETRICHOR_VIEW 0
#endif
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/surface/RegionalWater.glsl"
#import "dev/petrichor/glsl/shelter/Cover.glsl"
#import "dev/petrichor/glsl/shelter/Overhead.glsl"
#import "dev/petrichor/glsl/surface/Memory.glsl"
#import "dev/petrichor/glsl/surface/Weathering.glsl"
#import "dev/petrichor/glsl/water/Reflection.glsl"
#import "dev/petrichor/glsl/surface/SkyReflection.glsl"
#import "dev/petrichor/glsl/surface/Glint.glsl"
#import "dev/petrichor/glsl/generated/Draw.glsl"
#import "dev/petrichor/glsl/generated/DebugView.glsl"

uniform sampler2D g_PetrichorWaterTarget;

#ifdef PETRICHOR_VERTEX_HOOKED
    in vec3 petrichor_position;
    in vec3 petrichor_restPoint;
    #ifdef PETRICHOR_PER_VERTEX
        in vec4 petrichor_vertexSettings;
    #endif
#endif

// A shader may set these for each pixel, before the weather is applied. Below 0 is the material's own.
float petrichor_porosity = -1.0;
float petrichor_wetResponse = 1.0;
float petrichor_hollow = 0.0;

#ifdef PETRICHOR_SPLAT
    // Wet response, porosity, snow response and foliage, which a hook blends from a terrain's layers.
    vec4 petrichor_splatSettings = vec4(0.0);
#endif

float petrichor_exposure;
PetrichorWater petrichor_water;

// The pixel's area on its triangle, along that triangle's normal: by the mesh, and by where it was drawn on the screen.
vec3 petrichor_meshArea;
vec3 petrichor_drawnArea;

// Takes every derivative of a place. It runs before the game's main(), since after a discard or under a branch that
// varies they are undefined.
void petrichor_measurePixel() {
    vec3 drawn = (petrichorCamera_windowToOffset * vec4(gl_FragCoord.xyz, 1.0)).xyz / gl_FragCoord.w;
    petrichor_drawnArea = cross(dFdx(drawn), dFdy(drawn));
#ifdef PETRICHOR_VERTEX_HOOKED
    petrichor_meshArea = cross(dFdx(petrichor_position), dFdy(petrichor_position));
#endif
}

// SwiftShader, which serves OpenGL ES, rounds a triangle's corners to 1/16 of a pixel before it clips them, and
// interpolates from there. Near the camera, that slides a large triangle's points by centimetres or more, and through
// walls. This puts a point back on its pixel's ray: where that meets the triangle, or at the drawn depth if that is nearer.
void petrichor_putOnRay(inout vec3 position, inout vec3 across) {
    vec3 ray = (petrichorCamera_windowToOffset * vec4(gl_FragCoord.xyz, 1.0)).xyz;
    across = faceforward(across, ray, across);
    float depth = dot(position - petrichor_eye, across) / min(dot(ray, across), -1e-30);
    position = depth > 0.0 ? petrichor_eye + ray * min(depth, 1.0 / gl_FragCoord.w) : position;
}

// A grey, rough surface at a point that is measured from the draw origin. across: one of the pixel's areas.
PetrichorSurface petrichor_newSurface(vec3 position, vec3 across, vec3 smoothNormal) {
#ifdef GL_ES
    if (petrichorFrame_misplacesPixels > 0.0 && !petrichor_isParallel) {
        petrichor_putOnRay(position, across);
    }
#endif
    PetrichorSurface surface;
    surface.position = position;
    surface.toEye = petrichor_toEye(position);
    surface.pixel = sqrt(length(across)) / petrichorFrame_unitsPerMetre;
    // A pixel can be smaller than the steps of a float, and the derivatives are then noise.
    vec3 size = abs(position);
    float grain = 1e-6 * max(size.x, max(size.y, size.z));
    bool given = dot(smoothNormal, smoothNormal) > 0.25;
    vec3 seen = given ? faceforward(smoothNormal, -surface.toEye, smoothNormal) : vec3(0.0, 1.0, 0.0);
    // The triangle's own normal on the side that is seen. Smoothed or inverted ones would look through thin walls.
    surface.faceNormal = length(across) > max(grain * grain, 1e-15) ? normalize(across) : seen;
    // Glass shows the side that the rain falls on, from either side.
    vec2 slope = petrichorShelter_rainSlope;
    bool inLee = dot(surface.faceNormal, vec3(slope.x, -1.0, slope.y)) > 0.05;
    surface.faceNormal *= petrichorDraw_seenThrough > 0.0 && inLee ? -1.0 : 1.0;
    surface.smoothNormal = given ? faceforward(smoothNormal, -surface.faceNormal, smoothNormal) : surface.faceNormal;
    surface.normal = surface.smoothNormal;
    // Snow is as open to the sky as the surface that it lies on, even where it hangs over.
    surface.faceNormal = petrichorDraw_isDrift > 0.0 ? vec3(0.0, 1.0, 0.0) : surface.faceNormal;

    surface.pattern = (position - vec3(petrichorWater_anchor, 0.0).xzy) * (1.0 / petrichorFrame_unitsPerMetre)
        + vec3(petrichorWater_anchorPattern, 0.0).xzy;
    surface.turn = petrichorDraw_turn;
    vec4 settings = vec4(petrichorDraw_wetResponse, petrichorDraw_porosity, petrichorDraw_snowResponse, petrichorDraw_foliage);
#ifdef PETRICHOR_SPLAT
    settings = petrichor_splatSettings;
#endif
#ifdef PETRICHOR_VERTEX_HOOKED
    surface.pattern = petrichorDraw_hasMoved > 0.0 ? petrichor_restPoint : surface.pattern;
    #ifdef PETRICHOR_PER_VERTEX
        settings = vec4(settings.x * petrichor_vertexSettings.x, petrichor_vertexSettings.yzw);
    #endif
#endif
    surface.albedo = vec3(0.5);
    surface.roughness = petrichorDraw_roughness;
    surface.metallic = 0.0;
    surface.hollow = petrichor_hollow;
    surface.wetResponse = settings.x * petrichor_wetResponse;
    surface.porosity = settings.y < 0.0 ? petrichor_porosity : settings.y;
    surface.snowResponse = settings.z;
    surface.foliage = settings.w;
    surface.pools = petrichorDraw_pools;
    surface.still = 1.0 - petrichorDraw_hasMoved;
    surface.green = 0.0;
    surface.earth = 0.0;
    surface.paving = 0.0;
    surface.snowDepth = 0.0;
    surface.ice = 0.0;
    surface.frost = 0.0;
    surface.drift = petrichorDraw_isDrift;
    surface.capped = 0.0;
    surface.belowTop = -1.0;
    surface.underRoof = 0.0;
    return surface;
}

// Finds what lies above a surface that the weather reaches.
void petrichor_lookUp(inout PetrichorSurface surface) {
    // Far enough inside the wall for the nearest ray to be its own. What has moved is not in the map where it is drawn.
    vec3 inward = surface.faceNormal * (-0.04 * petrichorFrame_unitsPerMetre - 0.008 * distance(surface.position, petrichor_eye));
    PetrichorCascade cascade = petrichor_cascadeAt(surface.position, 0.0);
    float above = petrichor_solidAbove(g_PetrichorAtlas, cascade, surface.position + inward, false) / petrichorFrame_unitsPerMetre;
    surface.belowTop = petrichorDraw_hasMoved > 0.0 || above < -0.02 ? -1.0 : max(above, 0.0);
    surface.underRoof = petrichorDraw_hasMoved > 0.0 || surface.faceNormal.y > 0.5 ? petrichor_ramp(0.5, 1.5, above) : 0.0;
    // The meshes reach 56 m or more.
    surface.capped = petrichorDraw_hasDrifts * petrichor_ramp(75.0, 50.0, distance(surface.position, petrichorShelter_eye) / petrichorFrame_unitsPerMetre);
}

// The same at a point of the scene. Far from the scene's origin that is coarse, so the mesh's own point takes its place,
// unless the game's shader has put it somewhere else.
PetrichorSurface petrichor_surfaceAt(vec3 inScene, vec3 smoothNormal) {
    vec3 position = inScene - petrichorFrame_origin;
    vec3 across = petrichor_drawnArea;
#ifdef PETRICHOR_VERTEX_HOOKED
    float rounding = 0.001 * petrichorFrame_unitsPerMetre + 2e-6 * petrichor_largest(inScene.xz);
    bool onMesh = distance(position, petrichor_position) < rounding;
    position = onMesh ? petrichor_position : position;
    across = onMesh ? petrichor_meshArea : across;
#endif
    return petrichor_newSurface(position, across, smoothNormal);
}

float petrichor_exposureOf(PetrichorSurface surface, float jitter, float lee) {
    vec3 point = surface.position + petrichorDraw_swayReach * (surface.faceNormal + vec3(0.0, 1.0, 0.0));
    // Glass that is seen from its lee is wet on its far face, which may be this many metres away.
    point += dot(surface.faceNormal, surface.toEye) < 0.0 ? 0.1 * petrichorFrame_unitsPerMetre * surface.faceNormal : vec3(0.0);
    PetrichorReceiver receiver = PetrichorReceiver(point, surface.faceNormal, surface.toEye, petrichorDraw_terrain, jitter);
    vec2 exposures = petrichor_surfaceExposure(g_PetrichorAtlas, receiver, lee, petrichorDraw_roomy > 0.0);
    float exposure = exposures.x;
    // The floor of a bus is not the wet road under it.
    if (petrichorWater_remembering > 0.0 && lee > 0.0 && surface.faceNormal.y > 0.5 && petrichorDraw_hasMoved == 0.0) {
        exposure = petrichor_rememberedExposure(g_PetrichorWaterTarget, surface.position, exposure);
    }
    // What is carried about gets wet all over, and least underneath.
    float carried = petrichorDraw_carriedExposure * clamp(1.0 + 0.7 * surface.smoothNormal.y, 0.0, 1.0);
    exposure = mix(exposure, petrichorDraw_roomy > 0.0 ? carried * exposures.y : carried, petrichorDraw_carriedWeight);
    return exposure * petrichor_ramp(0.0, 0.03, (surface.position.y - petrichorFrame_waterLevel) / petrichorFrame_unitsPerMetre);
}

// Changes the surface, and leaves the water on it in petrichor_water. color: its own, or the nearest guess.
void petrichor_weather(inout PetrichorSurface surface, vec3 color) {
    // On a wall the grain draws out into runs.
    vec2 grainAt = surface.pattern.xz + 0.08 * surface.pattern.y;
    vec3 fine = petrichor_fineGrain(grainAt, surface.pixel);
    vec4 winter;
    vec4 stores = petrichor_regionalWater(g_PetrichorAtlas, surface.position, winter);
    petrichor_exposure = petrichor_exposureOf(surface, fine.x, PETRICHOR_VIEW == PETRICHOR_SHELTER ? 0.0 : petrichor_inLee(stores));
#if PETRICHOR_VIEW == PETRICHOR_COVER
    // Two voxels lead clear of those that the surface itself makes solid.
    int cover = petrichor_cover(g_PetrichorAtlas, surface.position + 2.0 * surface.faceNormal / petrichorShelter_voxelsPerUnit);
    petrichor_exposure = float(cover) / 3.0;
#endif
    petrichor_water = PetrichorWater(0.0, 0.0, 0.0, vec3(1.0), 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, surface.normal, surface.roughness);
    if (petrichor_exposure > 0.0) {
        petrichor_lookUp(surface);
        surface.green = petrichor_greenOf(color, surface.roughness) * (1.0 - surface.metallic);
        surface.earth = petrichor_earthOf(surface.porosity, petrichorDraw_terrain, surface.green, surface.smoothNormal.y);
        // Snow lasts longer under trees. Shelter.shade is the Java twin.
        stores.w = mix(stores.w, max(stores.w, winter.z), petrichor_ramp(1.0, 0.5, petrichor_throughLeaves));
        // Snow goes from bare to white over the middle of its cover, so that is stretched across the soft edge.
        float centred = 2.0 * petrichor_exposure - 1.0;
        stores *= vec4(vec3(petrichor_exposure), 0.5 + 0.5 * centred * abs(centred)) * petrichorFrame_presence;
        stores.w *= petrichorDraw_snowKept;
        surface.snowDepth = winter.x;
        surface.ice = winter.w;
        surface.frost = winter.y * petrichorWater_snow * petrichor_exposure * petrichorDraw_snowKept * petrichorFrame_presence;
        surface.paving = (1.0 - surface.earth) * petrichor_ramp(0.95, 0.99, surface.smoothNormal.y)
            * petrichor_ramp(0.25, 0.1, max(color.r, color.g)) * petrichor_ramp(0.45, 0.7, color.b / max(color.r, 1e-4));
        petrichor_water = petrichor_weatherSurface(g_PetrichorWaterTarget, petrichor_grain(grainAt, surface.pixel, fine), stores, surface);
    }
}

// Returns what the water mirrors, and the share of the surface's own light that it takes the place of.
vec4 petrichor_mirror(PetrichorSurface surface) {
    if (petrichor_water.gloss <= 0.0) {
        return vec4(0.0);
    }
    vec3 mirrored = reflect(-surface.toEye, petrichor_water.normal);
    // Rays are traced from what lies about level and wrote depth. A wall is taken to face other walls, with the sky above.
    bool traced = !PETRICHOR_ALL_FOLIAGE && petrichorWater_reflectionShare.x > 0.0 && surface.toEye.y > 0.0 && petrichorDraw_seenThrough == 0.0;
    float level = traced ? petrichor_ramp(0.9, 0.97, surface.smoothNormal.y) : 0.0;
    // What is still wet under a roof has little sky to mirror, and indoors none.
    float skyward = 1.0 - surface.underRoof * mix(0.6, 1.0, petrichorFrame_indoors);
    vec3 seen = vec3(0.0);
    if (level > 0.0) {
        // Ripples and relief turn the ray to what flat water would show a little way off. Tuned by eye.
        vec3 turned = (mirrored - reflect(-surface.toEye, surface.smoothNormal)) * vec3(1.0, -1.0, 1.0);
        vec3 point = surface.position + 0.2 * min(distance(surface.position, petrichor_eye), 12.0 * petrichorFrame_unitsPerMetre) * turned;
        vec4 found = petrichor_readReflection(g_PetrichorWaterTarget, point, petrichor_water.roughness);
        level *= found.a;
        seen = level * found.rgb;
    }
    if (level < 1.0) {
        vec3 sky = petrichor_skyColor(petrichorFrame_zenith, petrichorFrame_horizon, petrichorFrame_cloudCover, mirrored);
        seen += skyward * (1.0 - level) * petrichor_mirroredColor(sky, mirrored.y + 0.04, petrichor_water.roughness);
    }
    float cosine = abs(dot(petrichor_water.normal, surface.toEye));
    float share = petrichor_water.gloss * (1.0 - petrichor_water.matte)
        * petrichor_waterReflectance(cosine, petrichor_water.roughness, petrichor_water.puddle);
    share = min(share * mix(max(petrichorWater_gloss, 1.0), 1.0, petrichor_water.puddle), 1.0);
    return vec4(seen, 1.0) * share + vec4(skyward * petrichorFrame_zenith, 1.0) * petrichor_water.sheen * petrichor_water.gloss;
}

// The light of a flash on a white surface. While the viewer is indoors the game's lights do not flash, as they would
// light the room, and what the rain reaches, seen through a window, takes this in their place.
vec3 petrichor_flashOn(PetrichorSurface surface) {
    return petrichorFrame_flash * ((1.4 + 0.6 * surface.normal.y) * min(3.0 * petrichor_exposure, 1.0) * petrichorDraw_passShare);
}

// The picture's colour, or in another view one quantity as grey.
vec4 petrichor_shown(vec4 color) {
#if PETRICHOR_VIEW == PETRICHOR_BEAUTY
    return color;
#elif PETRICHOR_VIEW == PETRICHOR_PRECIPITATION
    return vec4(0.0, 0.0, 0.0, color.a);
#else
    float quantity = PETRICHOR_VIEW == PETRICHOR_WETNESS ? petrichor_water.film
        : PETRICHOR_VIEW == PETRICHOR_PUDDLES ? petrichor_water.puddle
        : PETRICHOR_VIEW == PETRICHOR_SNOW ? petrichor_water.snow
        : petrichor_exposure;
    return vec4(vec3(quantity * petrichorDraw_passShare), 1.0);
#endif
}
