#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform vec2 m_Light;

varying vec3 capsule;
varying float brightness;

// A white channel in a violet halo. Tuned by eye.
void main() {
    float away = length(vec2(capsule.x, capsule.y - clamp(capsule.y, 0.0, capsule.z)));
    float halo = m_Light.y * 0.22 / (1.0 + 0.9 * away) * (1.0 - smoothstep(4.0, 14.0, away));
    vec3 light = vec3(0.9, 0.9, 1.0) * exp(-1.2 * away * away) + vec3(0.55, 0.55, 1.0) * halo;
    gl_FragColor = vec4(light * brightness * m_Light.x, 0.0);
}
