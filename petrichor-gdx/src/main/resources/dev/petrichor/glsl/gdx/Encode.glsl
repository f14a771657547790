// Follows one of the renderer's fragment shaders, whose main function has been renamed, and encodes its output as sRGB.
#undef main

// 0 leaves it linear, 1 encodes it, and 2 encodes a premultiplied colour that is about to be blended.
uniform int g_PetrichorEncoding;

vec3 petrichor_encode(vec3 light) {
    light = max(light, 0.0);
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
    petrichor_main();
    if (g_PetrichorEncoding == 1) {
        fragColor.rgb = petrichor_encode(fragColor.rgb);
    } else if (g_PetrichorEncoding == 2) {
        // Blending encoded colours dims a drop. This opacity makes up for that over ground a fifth as bright as the drop.
        float opacity = clamp((sqrt(mix(0.2, 1.0, fragColor.a)) - sqrt(0.2)) / (1.0 - sqrt(0.2)), 0.0, 1.0);
        fragColor = vec4(petrichor_encode(fragColor.rgb / max(fragColor.a, 1e-5)), 1.0) * opacity;
    }
}
