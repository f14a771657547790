// What WeatherRenderer.surfaceGlsl promises.
#import "dev/petrichor/glsl/api/Queries.glsl"
#import "dev/petrichor/glsl/surface/Material.glsl"

PetrichorSurface petrichor_surface;

void petrichor_wet(vec3 point, inout vec3 normal, inout vec3 color, inout float roughness, inout float metallic) {
    petrichor_measurePixel();
    petrichor_surface = petrichor_surfaceAt(point, normal);
    // A normal that is turned away from the eye is given back the same way round.
    float side = dot(normal, petrichor_surface.smoothNormal) < 0.0 ? -1.0 : 1.0;
    petrichor_surface.albedo = color;
    petrichor_surface.roughness = roughness;
    petrichor_surface.metallic = metallic;
    petrichor_weather(petrichor_surface, color);
    normal = side * petrichor_surface.normal;
    // The game's lights cannot be told apart here.
    color = petrichor_surface.albedo * mix(petrichor_water.skylit, vec3(petrichor_water.sunlit), 0.6);
    roughness = petrichor_surface.roughness;
    metallic = petrichor_surface.metallic;
}

vec3 petrichor_reflect(vec3 lit) {
    vec4 mirror = petrichor_mirror(petrichor_surface);
    return lit * (1.0 - mirror.a) + mirror.rgb;
}
