// Blends the layers, and leaves the lighting to the engine's PBR functions, where the weather hooks in.
#import "Common/ShaderLib/GLSLCompat.glsllib"

#define ENABLE_PBRLightingUtils_getWorldPosition 1
#define ENABLE_PBRLightingUtils_getWorldNormal 1
#define ENABLE_PBRLightingUtils_computeDirectLightContribution 1
#define ENABLE_PBRLightingUtils_computeProbesContribution 1
#import "Common/ShaderLib/module/pbrlighting/PBRLightingUtils.glsllib"
#define g_PetrichorLayers m_Layers
#define petrichor_layerColors m_Colors
#define petrichor_layerSurfaces m_Surfaces
#import "dev/petrichor/glsl/terrain/Terrain.glsl"
#ifdef USE_FOG
    #import "Common/ShaderLib/MaterialFog.glsllib"
#endif

uniform vec4 g_LightData[NB_LIGHTS];
uniform vec3 g_CameraPosition;
uniform mat3 g_WorldNormalMatrix;
uniform float m_Metallic;
uniform float m_Roughness;

varying vec3 groundPosition;
varying vec3 groundNormal;
varying vec4 groundWeights;
varying float groundHollow;

void main() {
    Ground ground = terrain_blend(groundPosition, normalize(groundNormal), groundWeights);

    PBRSurface surface = PBRLightingUtils_createPBRSurface(normalize(g_CameraPosition - wPosition));
    surface.albedo = terrain_albedo(ground, groundHollow);
    surface.normal = normalize(g_WorldNormalMatrix * ground.normal);
    surface.roughness = max(ground.roughness * m_Roughness, 1e-4);
    surface.metallic = ground.metallic * m_Metallic;
    surface.ao = vec3(ground.openness);
    // The engine sets these only where it reads a stock material.
    surface.frontFacing = gl_FrontFacing;
    surface.depth = gl_FragCoord.z;
    surface.NdotV = clamp(abs(dot(surface.normal, surface.viewDir)), 0.001, 1.0);
    surface.specularColor = vec3(0.0);
    surface.bakedLightContribution = vec3(0.0);
    surface.directLightContribution = vec3(0.0);
    surface.envLightContribution = vec3(0.0);
    surface.brightestNonGlobalLightStrength = 0.0;

#ifdef PETRICHOR_HOOKED
    petrichor_porosity = ground.porosity;
    petrichor_hollow = terrain_pooling(ground, groundHollow);
#endif
    PBRLightingUtils_calculatePreLightingValues(surface);
    for (int i = 0; i < NB_LIGHTS; i += 3) {
        PBRLightingUtils_computeDirectLightContribution(g_LightData[i], g_LightData[i + 1], g_LightData[i + 2], surface);
    }
    PBRLightingUtils_computeProbesContribution(surface);

    vec3 light = surface.bakedLightContribution + surface.directLightContribution + surface.envLightContribution;
    gl_FragColor = vec4(light + surface.emission, 1.0);
#ifdef USE_FOG
    gl_FragColor = MaterialFog_calculateFogColor(gl_FragColor);
#endif
}
