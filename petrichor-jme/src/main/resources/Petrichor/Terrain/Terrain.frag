// Blends the layers, and leaves the lighting to the engine's PBR functions, where the weather hooks in.
#import "Common/ShaderLib/GLSLCompat.glsllib"

#define ENABLE_PBRLightingUtils_getWorldPosition 1
#define ENABLE_PBRLightingUtils_getWorldNormal 1
#define ENABLE_PBRLightingUtils_computeDirectLightContribution 1
#define ENABLE_PBRLightingUtils_computeProbesContribution 1
#import "Common/ShaderLib/module/pbrlighting/PBRLightingUtils.glsllib"
#import "Petrichor/Terrain/Layers.glsllib"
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
    surface.albedo = ground.albedo;
#ifdef ANTI_TILING
    // Gullies are damper and darker than ridges, which shows the lie of the land even under a flat sky.
    surface.albedo *= 1.0 - groundHollow * vec3(0.2, 0.14, 0.16);
#endif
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
    // Porous ground drains, so only a deep hollow holds water there. The weights are tuned by eye.
    petrichor_hollow = clamp(2.5 * groundHollow - 2.2 * ground.porosity * ground.porosity - 0.2, -1.0, 1.0);
#endif
    float dryRoughness = surface.roughness;
    PBRLightingUtils_calculatePreLightingValues(surface);
#ifdef PETRICHOR_HOOKED
    // Grass and sand hold no smooth film, and relief smaller than a pixel breaks it up: a wet hill is not glazed.
    float sheen = 1.0 - 0.94 * smoothstep(0.1, 0.95, ground.porosity);
    sheen *= 1.0 - 0.7 * smoothstep(0.05, 0.5, length(fwidth(groundPosition)));
    sheen = max(sheen, max(petrichor_water.puddle, petrichor_water.snow));
    petrichor_water.gloss *= sheen;
    surface.roughness = mix(dryRoughness, surface.roughness, sheen);
#endif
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
