#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/view/Depth.glsllib"
#import "dev/petrichor/workshop/view/OcclusionMap.glsllib"

// How much of the sky each pixel sees. Shadow maps from all over the sky find roofs and streets, on screen or not.

const int DIRECTIONS = 49;
const float SKY_BEYOND_THE_MAPS = 0.85;

uniform sampler2DShadow m_SkyShadows;
uniform mat4 m_SkyViews[DIRECTIONS];
uniform vec4 m_Region; // centre and radius of what the maps cover
uniform float m_TexelsPerRadius;
uniform int m_Supersampling;

float skyInView(vec3 position, vec3 normal, vec3 jitter) {
    vec3 tangent = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 aside = (tangent * jitter.x + cross(normal, tangent) * jitter.y) * sqrt(jitter.z);
    vec4 from = vec4(position + (1.2 * normal + 0.8 * aside) * m_Region.w / m_TexelsPerRadius, 1.0);
    float seen = 0.0;
    float total = 0.0;
    for (int i = 0; i < DIRECTIONS; i++) {
        mat4 view = m_SkyViews[i];
        vec3 toSky = -normalize(vec3(view[0].z, view[1].z, view[2].z));
        float weight = max(dot(normal, toSky), 0.0) + 0.01;
        seen += weight * texture(m_SkyShadows, (view * from).xyz);
        total += weight;
    }
    return mix(seen / total, SKY_BEYOND_THE_MAPS, smoothstep(0.85, 0.98, distance(position, m_Region.xyz) / m_Region.w));
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec3 here = viewPosition(cell * m_Supersampling);
    vec3 normal = viewNormal(cell * m_Supersampling, here);
    float sky = skyInView((m_ViewToWorld * vec4(here, 1.0)).xyz, mat3(m_ViewToWorld) * normal, scatter(cell));
    gl_FragColor = vec4(sky, min(-here.z, 60000.0), normal.xy);
}
