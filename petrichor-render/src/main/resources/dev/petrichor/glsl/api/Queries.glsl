// What WeatherRenderer.queryGlsl promises. Points are in the scene, and normals are unit vectors.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/shelter/Cover.glsl"
#import "dev/petrichor/glsl/surface/RegionalWater.glsl"

float petrichor_precipitationAt(vec3 point) {
    vec3 at = point - petrichorFrame_origin;
    float exposure = max(
        petrichor_airExposure(g_PetrichorAtlas, at, 0), PETRICHOR_STRAIGHT_DOWN * petrichor_airExposure(g_PetrichorAtlas, at, 1));
    return petrichorFrame_intensity * exposure * step(petrichorFrame_waterLevel, at.y);
}

int petrichor_coverAt(vec3 point) {
    return petrichor_cover(g_PetrichorAtlas, point - petrichorFrame_origin);
}

vec4 petrichor_waterAt(vec3 point, vec3 normal) {
    vec3 at = point - petrichorFrame_origin;
    vec4 stores = petrichor_regionalWater(g_PetrichorAtlas, at);
    PetrichorReceiver receiver = PetrichorReceiver(at, normal, petrichor_toEye(at), 0.0, 0.0);
    float exposure = petrichor_surfaceExposure(g_PetrichorAtlas, receiver, petrichor_inLee(stores), false).x;
    return stores * exposure * step(petrichorFrame_waterLevel, at.y);
}
