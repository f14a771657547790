#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/stage/Depth.glsllib"

// How much of the sky's light reaches each pixel. Shadow maps from all over the sky find roofs and streets, on screen
// or not; the depth buffer adds the creases that are too small for them.

const int DIRECTIONS = 25;
const int CREASE_TAPS = 10;
// Stands in for light that bounces, so that a closed room can still be read. Tuned by eye.
const float BOUNCE = 0.2;
const float OPENNESS_OUTSIDE_THE_MAPS = 0.85;

uniform sampler2DShadow m_SkyShadows;
uniform mat4 m_SkyViews[DIRECTIONS];
uniform vec4 m_SkyDirections[DIRECTIONS];
uniform vec4 m_Region; // centre and radius of what the maps cover
uniform float m_TexelsPerRadius;
uniform float m_Reach;
uniform int m_Supersampling;

float skyInView(vec3 position, vec3 normal, vec2 spin, float jitter) {
    vec3 tangent = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 aside = (tangent * spin.x + cross(normal, tangent) * spin.y) * sqrt(jitter);
    vec4 from = vec4(position + (normal * 1.3 + aside * 0.9) * m_Region.w / m_TexelsPerRadius, 1.0);
    float seen = 0.0;
    float total = 0.0;
    for (int i = 0; i < DIRECTIONS; i++) {
        float weight = max(dot(normal, m_SkyDirections[i].xyz), 0.0) + 0.01;
        seen += weight * texture(m_SkyShadows, (m_SkyViews[i] * from).xyz);
        total += weight;
    }
    float edge = smoothstep(0.85, 0.98, distance(position, m_Region.xyz) / m_Region.w);
    return mix(seen / total, OPENNESS_OUTSIDE_THE_MAPS, edge);
}

// After McGuire et al., "The Alchemy Screen-Space Ambient Obscurance Algorithm", 2011.
float outOfCreases(ivec2 pixel, vec3 here, vec3 normal, vec2 spin, float jitter) {
    float height = float(textureSize(m_Depth, 0).y);
    float radius = min(m_Reach / (-here.z * m_Frustum.y) * 0.5, 0.1) * height;
    mat2 goldenTurn = mat2(-0.73737, 0.67549, -0.67549, -0.73737);
    float hidden = 0.0;
    for (int i = 0; i < CREASE_TAPS; i++) {
        float share = (float(i) + jitter) / float(CREASE_TAPS);
        ivec2 tap = clamp(pixel + ivec2(spin * (1.5 + radius * share * share)), ivec2(0), textureSize(m_Depth, 0) - 1);
        vec3 toward = viewPosition(tap) - here;
        float gap = length(toward) + 1e-6;
        hidden += max(dot(toward, normal) / gap - 0.12, 0.0) * (1.0 - smoothstep(0.5, 1.6, gap / m_Reach));
        spin = goldenTurn * spin;
    }
    return max(1.0 - 2.2 * hidden / float(CREASE_TAPS), 0.25);
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 pixel = cell * m_Supersampling;
    vec3 here = viewPosition(pixel);
    vec3 normal = viewNormal(pixel, here);
    // The pattern repeats every 4 by 4 pixels, which is exactly what the blur averages.
    int turn = (cell.x & 3) + 4 * (cell.y & 3);
    float angle = float(turn) * 2.39996;
    vec2 spin = vec2(cos(angle), sin(angle));
    float jitter = (float(turn * 7 & 15) + 0.5) / 16.0;
    float sky = skyInView((m_ViewToWorld * vec4(here, 1.0)).xyz, mat3(m_ViewToWorld) * normal, spin, jitter);
    float openness = mix(BOUNCE, 1.0, pow(sky, 0.85)) * outOfCreases(pixel, here, normal, spin, jitter);
    gl_FragColor = vec4(openness, min(-here.z, 60000.0), normal.xy);
}
