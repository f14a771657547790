// Goes above gdx-gltf's fragment shader, which HookedSource makes call these before and after its lighting.
#import "dev/petrichor/glsl/surface/Material.glsl"

PetrichorSurface petrichor_surface;
vec3 petrichor_wetNormal;

// The roughness is left as the environment map is to see it, since the water's reflection goes on top of that.
void petrichor_wetPbr(vec3 smoothNormal, vec3 normal, inout vec4 color, inout float roughness, inout float metallic) {
    petrichor_surface = petrichor_newSurface(petrichor_position, petrichor_meshArea, normalize(smoothNormal));
    // The shader leaves the normal of a back face turned away, and it is given back the same way round.
    float side = dot(smoothNormal, petrichor_surface.smoothNormal) < 0.0 ? -1.0 : 1.0;
    petrichor_surface.normal = side * normal;
    petrichor_surface.albedo = color.rgb;
    petrichor_surface.roughness = roughness;
    petrichor_surface.metallic = metallic;
    petrichor_weather(petrichor_surface, color.rgb);
    petrichor_wetNormal = side * petrichor_surface.normal;
    // The game's lights cannot be told apart here.
    color.rgb = petrichor_surface.albedo * mix(petrichor_water.skylit, vec3(petrichor_water.sunlit), 0.6);
    // What lies on glass is seen for itself. A cutout keeps its holes.
    color.a += (1.0 - color.a) * min(8.0 * color.a, 1.0) * (1.0 - petrichor_surface.foliage)
        * max(0.5 * petrichor_water.drops, petrichor_water.snow);
    roughness = mix(roughness, petrichor_surface.roughness, petrichor_water.snow);
    metallic = petrichor_surface.metallic;
}

// The square of the roughness with which the sun, or a lamp, shines in it.
float petrichor_alphaRoughness(float dry, bool fromSky) {
    float roughness = petrichor_glintRoughness(petrichor_surface.roughness, dry, petrichorFrame_cloudCover, fromSky);
    return roughness * roughness;
}

vec3 petrichor_reflect(vec3 lit) {
    vec4 mirror = petrichor_mirror(petrichor_surface);
    return lit * (1.0 - mirror.a) + mirror.rgb + petrichor_surface.albedo * petrichor_flashOn(petrichor_surface);
}
