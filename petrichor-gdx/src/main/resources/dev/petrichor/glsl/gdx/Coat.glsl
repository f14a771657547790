// Goes above the stock fragment shader, or a custom one. Those light encoded colours, whose square stands for linear light.
#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Lights.glsl"

vec3 petrichor_litPoint = vec3(0.0);
float petrichor_unshadowed = 1.0;

// The linear light that one of the game's adds to its ambient light, on level ground. A lamp fades as libGDX has it.
vec4 petrichor_gameLight(int index) {
    vec4 color = petrichorLights_color(index);
    vec3 place = petrichorLights_place(index).xyz;
    vec3 away = place - petrichor_litPoint;
    vec3 light = color.rgb * (color.w < 0.5 ? petrichor_unshadowed : 1.0 / (1.0 + dot(away, away)));
#ifndef PETRICHOR_LINEAR
    light *= 2.0 * petrichorLights_ambient + light * (color.w < 0.5 ? max(place.y, 0.3) : 0.7);
#endif
    return vec4(light, color.w);
}

#ifdef PETRICHOR_LINEAR
#define petrichor_decoded(color) (color)
#define petrichor_encoded(light) (light)
#else
#define petrichor_decoded(color) ((color) * (color))
#define petrichor_encoded(light) sqrt(max(light, 0.0))
#endif

vec3 petrichor_gameAmbient() {
    return petrichor_decoded(petrichorLights_ambient);
}

#undef petrichorLights_color
#undef petrichorLights_ambient
#define petrichorLights_color(index) petrichor_gameLight(index)
#define petrichorLights_ambient petrichor_gameAmbient()
#import "dev/petrichor/glsl/surface/Coat.glsl"

vec3 petrichor_coated(vec3 lit, PetrichorSurface surface, float unshadowed) {
    petrichor_litPoint = surface.position;
    petrichor_unshadowed = unshadowed;
    PetrichorCoat coat = petrichor_coat(surface);
    return petrichor_encoded(petrichor_decoded(lit) * coat.keep + coat.add);
}

#ifdef PETRICHOR_STOCK
vec3 petrichor_coatStock(vec3 lit, vec3 diffuse, vec3 normal, float unshadowed) {
    PetrichorSurface surface = petrichor_newSurface(petrichor_position, petrichor_meshArea, normal / max(length(normal), 1e-6));
    surface.albedo = petrichor_decoded(diffuse);
    return petrichor_coated(lit, surface, unshadowed);
}
#else
// 0 outside a WeatherBatch, and while all is dry.
uniform vec4 g_PetrichorActive[1];

vec4 petrichor_weathered(vec4 color, vec3 position, vec3 normal, float roughness) {
    if (g_PetrichorActive[0].x == 0.0) {
        return color;
    }
    PetrichorSurface surface = petrichor_surfaceAt(position, normal / max(length(normal), 1e-6));
    surface.roughness = roughness;
    return vec4(petrichor_coated(color.rgb, surface, 1.0), color.a);
}
#endif
