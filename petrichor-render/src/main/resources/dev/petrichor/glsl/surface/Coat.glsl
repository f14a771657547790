// Weather for a shader that has no surface to edit, only a lit colour. Water and snow are lit here, by the draw's own
// lights, and laid over that colour as a coat.
#import "dev/petrichor/glsl/surface/Material.glsl"
#import "dev/petrichor/glsl/generated/Lights.glsl"

// The colour becomes colour * keep + add.
struct PetrichorCoat {
    float keep;
    vec3 add;
};

// Returns the way to a light, and how much of it arrives.
vec4 petrichor_lightAt(int index, vec3 position) {
    vec4 place = petrichorLights_place(index);
    vec4 cone = petrichorLights_cone(index);
    if (petrichorLights_color(index).w < 0.5) {
        return vec4(place.xyz, 1.0);
    }
    vec3 toLight = place.xyz - position;
    float range = max(length(toLight), 1e-4);
    // jMonkeyEngine's falloff.
    float strength = clamp(1.0 - range * place.w, 0.0, 1.0);
#ifdef SRGB
    strength /= 1.0 + place.w * range * range;
#endif
    return vec4(toLight / range, strength * smoothstep(cone.w, cone.w + 0.05, dot(cone.xyz, -toLight / range)));
}

// The albedo of the surface need only be a guess.
PetrichorCoat petrichor_coat(PetrichorSurface surface) {
    vec3 albedo = surface.albedo;
    float dryRoughness = surface.roughness;
    // Weathering white gives the share of any colour that is left, but for a trace of silt.
    surface.albedo = vec3(1.0);
    petrichor_weather(surface, albedo);
    vec3 snow = petrichorWater_snowLook.rgb * petrichor_water.snow;
    float keep = surface.albedo.g - snow.g;
#ifdef PETRICHOR_UNSHADED
    return PetrichorCoat(keep, snow * petrichor_water.skylit);
#else
    vec3 diffuse = petrichorLights_ambient * petrichor_water.skylit;
    vec3 glints = vec3(0.0);
    // It tests at its end, since llvmpipe would otherwise run it once more.
    if (petrichorLights_count > 0.0) {
        int index = 0;
        do {
            vec4 toLight = petrichor_lightAt(index, surface.position);
            vec3 light = petrichorLights_color(index).rgb * toLight.w;
            bool fromSky = petrichorLights_color(index).w < 0.5;
            float roughness = petrichor_glintRoughness(petrichor_water.roughness, dryRoughness, petrichorFrame_cloudCover, fromSky);
            diffuse += light * petrichor_water.sunlit * max(dot(surface.normal, toLight.xyz), 0.0);
            glints += light * petrichor_glint(petrichor_water.normal, surface.toEye, toLight.xyz, max(roughness, 0.12));
        } while (++index < int(petrichorLights_count));
    }
    vec4 mirror = petrichor_mirror(surface);
    vec3 add = snow * diffuse + mirror.rgb + petrichor_water.gloss * glints;
    return PetrichorCoat(keep * (1.0 - mirror.a), add * petrichorDraw_passShare + (albedo * keep + snow) * petrichor_flashOn(surface));
#endif
}
