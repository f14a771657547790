#import "Common/ShaderLib/GLSLCompat.glsllib"
// snippet: toon
#import "Petrichor/Weather.glsllib"

uniform vec4 m_Color;

varying vec3 worldPosition;
varying vec3 worldNormal;

void main() {
    float bands = ceil(3.0 * dot(normalize(worldNormal), vec3(0.36, 0.8, 0.48))) / 3.0;
    vec4 lit = vec4(m_Color.rgb * (0.35 + 0.65 * max(bands, 0.0)), 1.0);
    gl_FragColor = petrichor_weathered(lit, worldPosition, worldNormal, 0.8); // the last is the roughness
}
// end snippet
