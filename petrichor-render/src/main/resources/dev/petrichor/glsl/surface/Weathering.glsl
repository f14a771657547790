// Puts the material functions together, each by the surface's slope.
#import "dev/petrichor/glsl/surface/Surface.glsl"
#import "dev/petrichor/glsl/surface/SnowCover.glsl"
#import "dev/petrichor/glsl/surface/WetLook.glsl"
#import "dev/petrichor/glsl/surface/Absorption.glsl"
#import "dev/petrichor/glsl/surface/Beads.glsl"
#import "dev/petrichor/glsl/surface/Puddles.glsl"
#import "dev/petrichor/glsl/surface/Streaks.glsl"
#import "dev/petrichor/glsl/surface/Ice.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"

// Water neither pools on leaves nor streaks them. An importer whose every pixel is foliage may define this as true, and
// have a shorter shader.
#ifndef PETRICHOR_ALL_FOLIAGE
    #define PETRICHOR_ALL_FOLIAGE false
#endif

// Ground within 10 degrees of level reads the ground's target, and all else the sheet of droplets.
const float PETRICHOR_LEVEL_UP = 0.985;

// A film arrives in spots, and leaves in patches, from the high places first.
float petrichor_unevenFilm(PetrichorSurface surface, PetrichorGrain grain, float film) {
    if (film <= 0.0 || film >= 1.0 || petrichorWater_beads == 0.0) {
        return film;
    }
    float patches = 0.5 * grain.broad.z + 0.3 * grain.middle.z + 0.2 * grain.fine.z - 0.5 + 0.25 * surface.hollow;
    float drying = clamp(film + 5.0 * patches * film * (1.0 - film), 0.0, 1.0);
    float landing = petrichor_ramp(0.0, 0.05, petrichorWater_rain) * petrichor_ramp(0.5, 0.7, surface.smoothNormal.y);
    return PETRICHOR_TIER > 0 && landing > 0.0 ? mix(drying, petrichor_rainSpots(surface.pattern.xz, film, surface.pixel), landing) : drying;
}

// What the effects add up before the material is changed.
struct PetrichorWetting {
    float film;
    float absorbed;
    float puddle;
    float deep;  // how much of the bottom a puddle hides
    float drops; // the mask of beads and trails
    float sheen;
    vec3 tilt;   // of the film
    vec2 rings;  // the tilt of standing water
};

// ground: as petrichor_readGround gives it.
void petrichor_wetLevelGround(vec4 ground, PetrichorSurface surface, PetrichorGrain grain, float level, inout PetrichorWetting wet) {
    // The mesh's normal gives a shore that follows no triangle. The triangle's own has a say only where it is far off.
    float up = min(surface.smoothNormal.y, surface.faceNormal.y + 0.006);
    float depth = petrichor_puddleDepth(grain, ground.w, surface.hollow, up, level);
    float shore = petrichor_puddleShore(depth, level);
    wet.puddle = petrichor_puddleMask(depth, level, surface.pixel);
    wet.deep = wet.puddle * (0.6 + 0.4 * petrichor_ramp(0.0, 0.1, depth));
    wet.absorbed = max(wet.absorbed, shore);
    wet.film = max(wet.film, max(wet.puddle, 0.45 * shore * shore));
    // Rings that a pixel cannot show would only sparkle.
    wet.rings = petrichorWater_ripples * (1.0 - surface.ice) * ground.xy / (1.0 + 6.0 * surface.pixel);
    // A film is too thin to carry a ring far. It shows where each drop lands, and more as it deepens.
    wet.tilt.xz += wet.rings * (0.25 + 0.5 * shore + ground.z);
    // A ring's far flank is seen at a slant, and more so in its finest curves than a texel can hold. Tuned by eye.
    float flank = -dot(wet.rings, surface.toEye.xz) / (0.3 + length(surface.toEye.xz));
    wet.sheen = 0.28 * max(flank, 0.0) * mix(0.3, 1.0, wet.puddle);
}

void petrichor_wetSlope(
    sampler2D target, PetrichorSurface surface, PetrichorGrain grain, float smoothness,
    inout PetrichorWetting wet
) {
    vec3 normal = surface.smoothNormal;
    mat2 toPattern = mat2(surface.turn, -surface.turn.y, surface.turn.x);
    vec2 bearing = toPattern * normal.xz;
    PetrichorRun run = petrichor_run(
        target, surface.pattern, vec3(bearing.x, normal.y, bearing.y), surface.belowTop, petrichorWater_clock, surface.pixel, grain.fine.x,
        PETRICHOR_TIER == 2 && normal.y < 0.8);
    float steep = petrichor_ramp(PETRICHOR_LEVEL_UP, 0.95, normal.y) * (1.0 - max(surface.foliage, surface.earth));
    float wall = petrichor_ramp(0.8, 0.4, normal.y) * steep;
    float running = steep * petrichorWater_runoff * wet.film;

    // A wall soaks along its streams first, and they stay the darkest.
    float soaked = clamp(wet.absorbed * (0.3 + 1.0 * run.stream), 0.0, 1.0);
    wet.absorbed = mix(wet.absorbed, soaked, wall);
    float shine = mix(0.35, 1.0, petrichor_ramp(0.2, 0.7, run.stream * (0.6 + 0.8 * mix(0.5, run.pulse, petrichorWater_runoff))));
    wet.drops = run.drops * steep * min(2.0 * wet.film, 1.0) * mix(0.45, 1.0, smoothness);
    wet.film = max(wet.film * mix(1.0, shine, wall * (1.0 - smoothness)), wet.drops);

    vec3 down = petrichor_downhill(normal);
    vec2 tilt = run.tilt * mix(running * (1.0 - 0.6 * smoothness), 1.0, wet.drops);
    wet.tilt += tilt.x * cross(down, normal) + tilt.y * down;
    // The top of a drop, or of a swell, faces the sky. Tuned by eye.
    float swell = running * run.stream * petrichor_ramp(0.45, 0.85, run.pulse) * (1.0 - 0.7 * smoothness);
    wet.sheen = 0.07 * wall * swell + wet.drops * (0.05 + 0.3 * max(-tilt.y, 0.0) + 0.12 * abs(tilt.x));
    if (PETRICHOR_TIER > 0 && wall < 1.0 && running > 0.0) {
        vec2 waves = petrichor_sheetFlow(surface.pattern.xz, toPattern * down.xz, petrichorWater_clock);
        wet.tilt.xz += 0.55 * (1.0 - wall) * running * waves / (1.0 + 20.0 * surface.pixel);
    }
}

// Changes the surface's albedo, roughness, metallic and normal, and returns the water that lies on it.
// stores: the film, absorbed water, puddle level and snow cover that have reached this point.

PetrichorWater petrichor_weatherSurface(
    sampler2D target, PetrichorGrain grain, vec4 stores,
    inout PetrichorSurface surface
) {
    float response = surface.wetResponse;
    float film = stores.x * response;
    // Snow that falls or lies with no rain means frost, and what does not stick to a wall leaves it dry.
    float frost = petrichor_ramp(0.0, 0.02, stores.w) * (1.0 - petrichor_ramp(0.0, 0.1, petrichorWater_rain));
    stores.xy *= 1.0 - frost * petrichor_ramp(0.7, 0.4, surface.smoothNormal.y);
    float porosity = petrichorWater_absorption * petrichor_porosityOf(surface.porosity, surface.roughness, surface.metallic);
    porosity *= surface.porosity < 0.0 ? 1.0 - 0.7 * surface.foliage : 1.0;
    float smoothness = petrichor_ramp(0.55, 0.3, surface.roughness);
    float rough = petrichor_ramp(0.6, 0.9, surface.roughness);
    // No film is flat: it lies unevenly on what is rough.
    vec2 waver = (0.12 * (grain.middle.xy - 0.5) + 0.24 * (grain.fine.xy - 0.5)) * (1.0 - 0.85 * smoothness);
    PetrichorWetting wet = PetrichorWetting(
        petrichor_unevenFilm(surface, grain, stores.x), stores.y, 0.0, 0.0, 0.0, 0.0, vec3(waver.x, 0.0, waver.y), vec2(0.0));

    float cover = stores.w * petrichorWater_snow;
    float crumbs = grain.fine.x;
    float onWall = 0.0;
    float snow = 0.0;
    float hoar = 0.0;
    if (cover + surface.frost > 0.0) {
        crumbs = PETRICHOR_TIER > 0 ? petrichor_snowCrumbs(surface.pattern.xz, surface.pixel) : crumbs;
        onWall = petrichor_snowOnWall(surface, grain);
        snow = cover > 0.0 ? petrichor_snowMask(surface, grain, crumbs, cover, max(onWall, surface.drift)) : 0.0;
        hoar = petrichor_frostMask(surface, grain, crumbs);
    }
    // One read serves: of the snow's shape where that hides the ground, and otherwise of the water's.
    bool snowy = snow > 0.5;
    vec4 ground = vec4(0.0);
    vec3 shape = vec3(0.0);
    if (!PETRICHOR_ALL_FOLIAGE && surface.smoothNormal.y > (snowy ? 0.5 : PETRICHOR_LEVEL_UP)) {
        ground = petrichor_readGround(target, surface.position.xz, grain.middle.x, PETRICHOR_TIER == 2, snowy);
        if (snowy) {
            shape = ground.xyz * petrichorWater_snowShaped * petrichor_ramp(0.5, 0.9, snow) * petrichor_ramp(0.5, 0.75, surface.smoothNormal.y);
            shape *= surface.still * petrichor_isTrackOn(ground.w, surface.position.y / petrichorFrame_unitsPerMetre);
        }
    }

    if (stores.x + stores.y + stores.z > 0.0 && snow < 1.0) {
        if (PETRICHOR_ALL_FOLIAGE) {
            // The film alone.
        } else if (surface.smoothNormal.y > PETRICHOR_LEVEL_UP) {
            float level = stores.z * petrichorWater_puddles * surface.pools * response * (1.0 - surface.foliage);
            // Sand and turf drain.
            level *= 1.0 - 0.85 * surface.earth * surface.earth;
            petrichor_wetLevelGround(snowy ? vec4(0.0) : ground, surface, grain, level, wet);
        } else if (petrichorWater_streaks > 0.0 && stores.x + stores.y > 0.0) {
            petrichor_wetSlope(target, surface, grain, smoothness, wet);
        }
        float beading = petrichorWater_beads * smoothness * petrichor_ramp(0.8, 0.95, surface.smoothNormal.y) * (1.0 - wet.puddle);
        if (PETRICHOR_TIER > 0 && beading * stores.x > 0.0 && surface.pixel < PETRICHOR_COARSEST_BEADS) {
            vec3 bead = beading * petrichor_beads(surface.pattern.xz, stores.x, petrichorWater_clock, surface.pixel);
            wet.tilt.xz += 0.9 * bead.xy;
            wet.drops = max(wet.drops, bead.z);
            wet.sheen += 0.2 * dot(bead.xy, bead.xy);
        }
    }

    PetrichorWater water;
    water.film = film;
    water.puddle = wet.puddle;
    // Grass and soil hold no smooth film, and relief smaller than a pixel breaks it up: a wet hill is not glazed.
    float broken = petrichor_ramp(0.02, 0.3, surface.pixel) * petrichor_ramp(0.995, 0.96, surface.smoothNormal.y) * (1.0 - smoothness);
    float held = (1.0 - 0.75 * surface.foliage) * (1.0 - 0.97 * surface.earth) * (1.0 - 0.65 * broken);
    water.gloss = max(min(petrichorWater_gloss, 1.0) * petrichor_gloss(wet.film, response) * held, wet.puddle);
    float drops = wet.drops * response;
    water.drops = drops;
    // On dark paving a puddle's own 2% of the sky would leave it a stain from above. On a map, a film has to shine too, and
    // in patches larger than a pixel. Tuned by eye.
    float onMap = petrichor_ramp(0.04, 0.15, surface.pixel) * petrichor_ramp(0.2, 0.45, surface.toEye.y);
    float wide = petrichor_ramp(0.35, 0.8, grain.broad.z);
    water.sheen = wet.sheen + surface.paving * (wet.puddle * (0.035 + 0.1 * onMap) + 0.07 * onMap * wide);
    // Rough ground pokes through its film, and more so where it lies high.
    water.matte = rough * (0.75 - 0.5 * petrichor_ramp(0.25, 0.75, 0.7 * grain.broad.z + 0.3 * grain.middle.z)) * (1.0 - wet.puddle);
    // A drop gathers light low down and is dark at its top, and a ring throws bright and dark lines on the bottom.
    water.lens = 1.0 - drops * (0.35 + wet.tilt.y) + 1.2 * wet.puddle * (wet.rings.x + 0.6 * wet.rings.y);
    water.lens = clamp(water.lens, 0.15, 1.4);
    // Water fills the finest relief, so the film is smoother than what lies under it.
    vec3 filmNormal = normalize(mix(surface.normal, surface.smoothNormal, 0.45 + 0.55 * drops) + wet.tilt);
    water.normal = normalize(mix(filmNormal, vec3(wet.rings.x, 1.0, wet.rings.y), wet.puddle));
    surface.normal = normalize(mix(surface.normal, water.normal, max(max(wet.puddle, drops), 0.3 * water.gloss)));

    surface.albedo = petrichor_wetColor(surface.albedo, wet.film, response);
    surface.albedo = petrichor_soakedColor(surface.albedo, wet.absorbed * porosity * response);
    surface.albedo = petrichor_submergedColor(surface.albedo, wet.deep) * water.lens;
    surface.roughness = petrichor_wetRoughness(surface.roughness, water.gloss);
    surface.roughness = mix(surface.roughness, min(surface.roughness, 0.03), max(wet.puddle, 0.7 * drops));
    if (surface.ice * wet.puddle > 0.0) {
        petrichor_freeze(grain, surface.ice * wet.puddle, wet.deep, surface);
    }
    water.roughness = surface.roughness;

    // A print goes through thin snow to the ground.
    water.snow = snow * (1.0 - 0.85 * clamp(shape.z / PETRICHOR_TRACK_SHADE, 0.0, 1.0) * petrichor_ramp(0.07, 0.02, surface.snowDepth));
    water.snow = max(water.snow, hoar * (1.0 - wet.puddle));
    water.skylit = vec3(1.0);
    water.sunlit = 1.0;
    if (water.snow > 0.0) {
        petrichor_coverWithSnow(grain, crumbs, shape, onWall, surface, water);
    }
    return water;
}
