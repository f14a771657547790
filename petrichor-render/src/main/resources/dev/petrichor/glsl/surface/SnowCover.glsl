// Lying snow, and hoar frost. All lengths are in metres, and tuned by eye.
#import "dev/petrichor/glsl/surface/Surface.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/generated/Frame.glsl"

// A dusting is single clumps of flakes. Returns a noise from 0 to 1 of their size, which fades below a pixel.
float petrichor_snowCrumbs(vec2 metres, float pixel) {
    float sharp = 1.0 - petrichor_ramp(0.008, 0.03, pixel);
    if (sharp > 0.0) {
        return 0.5 + (petrichor_patches(mat2(56.0, 33.0, -33.0, 56.0) * metres).x - 0.5) * sharp;
    }
    return 0.5;
}

// Returns how far snow holds to a steep face, as it hangs over the top. Where no mesh caps that, this stands for all its
// thickness. Turf catches it anywhere, or a hill of blocks would be striped with green.
float petrichor_snowOnWall(PetrichorSurface surface, PetrichorGrain grain) {
    float ragged = 0.4 + 0.75 * grain.broad.y + 0.35 * grain.middle.y + 0.12 * grain.fine.y;
    float thickness = mix(clamp(0.6 * surface.snowDepth, 0.1, 0.22), 0.035, surface.capped);
    float lip = max(thickness, 0.3 * surface.green) * ragged;
    float held = surface.belowTop < 0.0 ? 0.0 : 1.0 - petrichor_ramp(0.75, 1.0, surface.belowTop / lip);
    // On a face that leans, such as a cone's, the heights around tell of no top.
    held *= petrichor_ramp(0.16, 0.08, abs(surface.faceNormal.y));
    held = max(held, surface.green * petrichor_ramp(0.4, 0.6, surface.porosity));
    return (1.0 - surface.drift) * held * step(-0.1, surface.smoothNormal.y) * petrichor_ramp(0.7, 0.4, surface.smoothNormal.y);
}

// How much of this place is white. Snow takes what faces up first, and hollows before what stands proud of them. At
// full cover all that is within 45 degrees of level is white, and nothing that is steeper than 70 but where it clings.
float petrichor_snowMask(PetrichorSurface surface, PetrichorGrain grain, float crumbs, float cover, float clings) {
    // The Y of the mesh's normal, and of the mapped one, whose relief deep snow buries.
    vec2 up = vec2(surface.smoothNormal.y, surface.normal.y);
    float relief = 1.0 - petrichor_ramp(0.04, 0.15, cover * surface.snowDepth);
    // A wall has only a lee's share of the cover, but what clings to it comes from above.
    float holds = max(petrichor_ramp(0.34, 0.7, mix(up.x, up.y, 0.4 * relief * petrichor_ramp(0.95, 0.6, up.x))), 2.0 * clings);
    float late = 0.28 * grain.broad.y + 0.2 * grain.middle.y + 0.12 * grain.fine.y + 0.4 * crumbs
        + relief * (0.8 * (up.x - up.y) - 0.3 * surface.hollow);
    float mask = petrichor_ramp(0.0, 0.6, 1.6 * cover * holds - clamp(late, 0.0, 1.0)) * surface.snowResponse;
    // Dark paving shows through from high above, or a map would lose its roads.
    return mask * (1.0 - 0.4 * surface.paving * petrichor_ramp(0.06, 0.2, surface.pixel) * petrichor_ramp(0.2, 0.45, surface.toEye.y));
}

// Hoar frost is a thin white fur on what faces the sky, thickest on grass and on what stands proud.
float petrichor_frostMask(PetrichorSurface surface, PetrichorGrain grain, float crumbs) {
    float fur = 0.1 + 0.5 * petrichor_ramp(0.3, 0.8, 0.6 * crumbs + 0.4 * grain.fine.y - 0.3 * surface.hollow + 0.3 * (grain.broad.x - 0.5));
    return surface.frost * fur * (0.6 + 0.4 * max(surface.earth, surface.foliage)) * petrichor_ramp(0.1, 0.7, surface.normal.y) * surface.snowResponse;
}

// The fixed rule, which WetLook in Java shares. look: snow's colour and roughness. material: the same of what it covers.
vec4 petrichor_snowedOver(vec4 material, vec4 look, float cover) {
    return mix(material, look, cover);
}

// A few facets send the sun to the eye, and others as the eye moves.
float petrichor_snowSparkle(PetrichorSurface surface) {
    // They are about a pixel wide at any distance.
    float size = exp2(ceil(log2(max(surface.pixel, 0.002))));
    vec4 chance = petrichor_cellChance(floor(surface.pattern.xz / size), 7.0);
    float aligned = fract(chance.x + dot(surface.toEye, 3.0 + 4.0 * chance.yzw));
    return chance.y < 0.08 ? petrichor_ramp(0.025, 0.0, abs(aligned - 0.5)) * petrichor_ramp(0.04, 0.01, surface.pixel) : 0.0;
}

// Lays snow over the surface and its water. shape: as the snow's square has it. onWall: as petrichor_snowOnWall gives.
void petrichor_coverWithSnow(
    PetrichorGrain grain, float crumbs, vec3 shape, float onWall, inout PetrichorSurface surface, inout PetrichorWater water
) {
    float snow = water.snow;
    float deep = petrichor_ramp(0.02, 0.15, surface.snowDepth);
    vec4 snowed = petrichor_snowedOver(vec4(surface.albedo, surface.roughness), petrichorWater_snowLook, snow);
    surface.albedo = snowed.rgb;
    surface.roughness = snowed.a;
    surface.metallic *= 1.0 - snow;

    // On a steep face the grain is drawn out into stripes.
    float grainy = 1.0 - max(onWall, surface.drift * petrichor_ramp(0.95, 0.6, surface.smoothNormal.y));
    // From afar a field of snow is smooth, where its grain would look like felt.
    float far = 1.0 / (1.0 + 8.0 * surface.pixel);
    // Deep snow buries the material's relief, and has soft drifts of its own.
    vec2 drifts = 0.45 * far * (grain.broad.xy - 0.5) + (0.4 * (grain.middle.xy - 0.5) + 0.35 * (grain.fine.xz - 0.5)) * (1.0 - 0.6 * deep) * grainy * far;
    vec3 under = mix(surface.normal, surface.smoothNormal, 0.7 + 0.3 * deep) + vec3(0.0, onWall * (0.8 - 0.5 * surface.capped), 0.0);
    surface.normal = normalize(mix(surface.normal, normalize(under + vec3(drifts + shape.xy, 0.0).xzy), snow));

    // Under an even sky a tilted normal shows nothing, so the troughs between drifts, and the lee of each lump, are shaded.
    float troughs = petrichor_ramp(0.3, 0.8, 0.7 * grain.broad.x + 0.3 * grain.middle.z) * far;
    float lumps = petrichor_ramp(0.35, 0.9, 0.5 * grain.middle.x + 0.5 * grain.fine.x);
    float fine = (0.2 * lumps + 0.14 * crumbs) * (1.0 - 0.65 * deep) * grainy * far;
    float shade = 0.06 + 0.16 * troughs + fine + shape.z + onWall * (0.14 + 0.12 * surface.capped) + 0.3 * surface.drift * (1.0 - surface.smoothNormal.y);
    // What the sun does not reach is lit by blue sky, and by light that has gone through snow.
    float sunny = petrichor_ramp(0.85, 0.3, petrichorFrame_cloudCover);
    water.skylit = mix(vec3(1.0), max(1.0 - shade, 0.2) * (1.0 + vec3(-0.26, -0.06, 0.28) * min(shade + 0.3 * sunny, 0.7)), snow);
    float sparkle = 0.0;
    if (PETRICHOR_TIER > 0 && sunny > 0.0) {
        sparkle = 2.5 * sunny * grainy * petrichor_snowSparkle(surface);
    }
    // A game that is lit for darker ground would clip sunlit snow to white.
    water.sunlit = mix(1.0, (1.0 - 0.25 * sunny) * clamp(1.1 - 0.5 * (shade + shape.z), 0.2, 1.0) + sparkle, snow);
    water.lens = mix(water.lens, 1.0, snow);
    water.gloss *= 1.0 - snow;
    water.puddle *= 1.0 - snow;
}
