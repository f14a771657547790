// Lying snow.
#import "dev/petrichor/glsl/common/Pattern.glsl"

// A dusting is single clumps of flakes. Returns a noise from 0 to 1 of their size, which fades below a pixel.
float petrichor_snowCrumbs(vec2 metres, float pixel) {
    return 0.5 + (petrichor_patches(mat2(56.0, 33.0, -33.0, 56.0) * metres).x - 0.5) * (1.0 - petrichor_ramp(0.008, 0.03, pixel));
}

// How much of this place is white. Snow takes what faces up first, and hollows before what stands proud of them. At
// full cover all that is within 45 degrees of level is white, and nothing that is steeper than 70.
// up: the Y of the mesh's normal, and of the mapped one. clings: how far it holds to a face of any slope.
float petrichor_snowMask(PetrichorGrain grain, float crumbs, float cover, vec2 up, float hollow, float clings) {
    float holds = petrichor_ramp(0.34, 0.7, mix(up.x, up.y, 0.4 * petrichor_ramp(0.95, 0.6, up.x)));
    holds = max(holds, clings);
    float late = 0.28 * grain.broad.y + 0.2 * grain.middle.y + 0.12 * grain.fine.y + 0.4 * crumbs - 0.3 * hollow + 0.8 * (up.x - up.y);
    return petrichor_ramp(0.0, 0.6, 1.6 * cover * holds - clamp(late, 0.0, 1.0));
}

// Snow hangs over the top of a wall, and so buries a low step. Turf catches it on any slope, or a hill of blocks would be
// striped with green. The depths are in metres, and tuned by eye.
float petrichor_snowClings(float belowTop, float green, float porosity, float up, float ragged) {
    float lip = belowTop < 0.0 ? 0.0 : 1.0 - petrichor_ramp(0.7, 1.0, belowTop / (mix(0.1, 0.3, green) * (0.8 + 0.5 * ragged)));
    return max(lip, green * petrichor_ramp(0.4, 0.6, porosity)) * step(-0.1, up) * petrichor_ramp(0.7, 0.4, up);
}

// The fixed rule, which WetLook in Java shares. look: snow's colour and roughness. material: the same of what it covers.
vec4 petrichor_snowedOver(vec4 material, vec4 look, float cover) {
    return mix(material, look, cover);
}

// Deep snow buries the material's relief, and has soft drifts of its own.
vec3 petrichor_snowNormal(PetrichorGrain grain, vec3 mapped, vec3 smoothed, float cover) {
    vec2 drifts = 0.45 * (grain.broad.xy - 0.5) + 0.4 * (grain.middle.xy - 0.5) + 0.35 * (grain.fine.xz - 0.5);
    return normalize(mix(mapped, smoothed, 0.45 + 0.35 * cover) + vec3(drifts.x, 0.0, drifts.y));
}

// Under an even sky a tilted normal shows nothing, so the troughs between drifts, and the lee of each lump, are shaded.
float petrichor_snowShade(PetrichorGrain grain, float crumbs) {
    float troughs = petrichor_ramp(0.3, 0.8, 0.6 * grain.broad.x + 0.4 * grain.middle.z);
    float lumps = petrichor_ramp(0.35, 0.9, 0.5 * grain.middle.x + 0.5 * grain.fine.x);
    return 1.0 - 0.24 * troughs - 0.26 * lumps - 0.16 * crumbs;
}
